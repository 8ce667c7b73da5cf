// In place of main.c on a Cortex-M, which has no arguments and reads the emulator's files.

#include "runner.h"

int main(void) {
#ifdef __ARM_FP
    *(volatile unsigned *)0xE000ED88 |= 0xFu << 20; // CPACR: turns the floating-point unit on.
    __asm__ volatile("dsb; isb");
#endif
    return replay("vectors.txt");
}
