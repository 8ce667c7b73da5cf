// The micro:bit's timer and flash controller.

#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define TIMER_START REGISTER(0x40008000)
#define TIMER_STOP REGISTER(0x40008004)
#define TIMER_CLEAR REGISTER(0x4000800C)
#define TIMER_CAPTURE REGISTER(0x40008040)
#define TIMER_ALARM REGISTER(0x40008140)
#define TIMER_INTERRUPTS REGISTER(0x40008304)
#define TIMER_WIDTH REGISTER(0x40008508)
#define TIMER_PRESCALER REGISTER(0x40008510)
#define TIMER_COMPARE REGISTER(0x40008540)
#define NVIC_ENABLE REGISTER(0xE000E100)
#define NVIC_DISABLE REGISTER(0xE000E180)
#define NVIC_UNPEND REGISTER(0xE000E280)
#define FLASH_READY REGISTER(0x4001E400)
#define FLASH_MODE REGISTER(0x4001E504)
#define FLASH_ERASE REGISTER(0x4001E508)

// One of the two 1 KiB pages of flash that microbit.ld leaves free.
#define PAGE(number) ((void *)((254 + (uintptr_t)(number)) * 1024))

static inline void change_flash(uint32_t mode, volatile uint32_t *target, uint32_t value) {
    FLASH_MODE = mode;
    *target = value;
    while (!FLASH_READY) {}
    FLASH_MODE = 0;
    __asm__ volatile("" ::: "memory"); // What was read from flash is now stale.
}

// Sets every bit of a page to 1.
static inline void erase_page(void *page) { change_flash(2, &FLASH_ERASE, (uintptr_t)page); }

static inline void write_word(uint32_t *word, uint32_t value) { change_flash(1, word, value); }

// Sleeps until any interrupt. The timer's interrupt has no handler, so it is enabled only while all
// interrupts are masked. A masked interrupt still wakes the processor. The handlers of other interrupts
// run once the old mask is restored.
static inline void doze(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask; cpsid i" : "=r"(mask)::"memory");
    NVIC_ENABLE = 1 << 8;
    __asm__ volatile("dsb; wfi" ::: "memory");
    NVIC_DISABLE = 1 << 8;
    __asm__ volatile("dsb; isb; msr primask, %0" ::"r"(mask) : "memory");
}

// Stops the processor for up to 38 hours, and returns the seconds that the timer counted.
static inline uint32_t sleep_for(uint32_t seconds) {
    const uint32_t hertz = 16000000 >> 9;
    TIMER_WIDTH = 3; // 32 bits
    TIMER_PRESCALER = 9;
    TIMER_COMPARE = seconds * hertz;
    TIMER_INTERRUPTS = 1 << 16;
    TIMER_CLEAR = 1;
    TIMER_START = 1;
    while (!TIMER_ALARM) doze();
    TIMER_CAPTURE = 1;
    TIMER_STOP = 1;
    TIMER_ALARM = 0;
    NVIC_UNPEND = 1 << 8;
    return TIMER_COMPARE / hertz;
}

#endif
