// Tests the C example's start-up code and its sleep, which people copy.

#include "board.h"
#include <stdio.h>

static void first(void) { puts("preinit"); }
__attribute__((section(".preinit_array"), used)) static void (*const preinit)(void) = first;
__attribute__((constructor)) static void plain(void) { puts("constructor"); }
__attribute__((constructor(101))) static void urgent(void) { puts("constructor(101)"); }
__attribute__((destructor)) static void last(void) { puts("destructor"); }

static void nap(void) {
    uint32_t masked, seconds = sleep_for(2);
    __asm__ volatile("mrs %0, primask" : "=r"(masked));
    printf("slept %u s, interrupts %s\n", (unsigned)seconds, masked ? "off" : "on");
}

int main(void) {
    nap();
    __asm__ volatile("cpsid i");
    nap();
    return 0;
}
