// Takes the place of main.c on an emulated board, which has no arguments but can read the emulator's files.

#include "runner.h"

int main(void) { return replay("vectors.txt"); }
