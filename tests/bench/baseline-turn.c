// The baseline again, with the energy loop. It is compiled separately, so that it cannot slow the plain baseline.
#define IN_TURNS
#include "baseline.h"
#define mob_step mob_turn
#include "baseline.c"
