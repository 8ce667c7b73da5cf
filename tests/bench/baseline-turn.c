// The baseline once more, with the energy loop. Compiled apart, it cannot slow the one without.
#define IN_TURNS
#include "baseline.h"
#define mob_step mob_turn
#include "baseline.c"
