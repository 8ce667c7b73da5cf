// Start-up code for microbit.ld. It sends newlib's output and exit status to the debugger or emulator.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern char data_start[], data_end[], data_in_flash[], bss_start[], bss_end[];
void initialise_monitor_handles(void), __libc_init_array(void), __libc_fini_array(void);
int main(void);

// newlib calls these along with the constructors and destructors. With -nostartfiles, we must define them.
void _init(void) {}
void _fini(void) {}

void reset(void) {
#ifdef __ARM_FP
    *(volatile unsigned *)0xE000ED88 |= 0xFu << 20; // CPACR: turns the floating-point unit on.
    __asm__ volatile("dsb; isb");
#endif
    memcpy(data_start, data_in_flash, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    initialise_monitor_handles();
    atexit(__libc_fini_array);
    __libc_init_array();
    exit(main());
}

static void fault(void) {
    fputs("the processor faulted\n", stderr);
    _Exit(EXIT_FAILURE);
}

// Reset, NMI and hard fault.
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
