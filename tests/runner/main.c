// Usage: runner [VECTORS]
// Replays a vector file or, without one, speaks the protocol for `vitals check`.

#include "runner.h"

int main(int argc, char **argv) { return argc > 1 ? replay(argv[1]) : serve(); }
