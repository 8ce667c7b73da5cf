//! The micro:bit's timer and flash controller.

use core::{array, ptr};
use cortex_m::{asm, interrupt};

const TIMER_START: usize = 0x4000_8000;
const TIMER_STOP: usize = 0x4000_8004;
const TIMER_CLEAR: usize = 0x4000_800C;
const TIMER_CAPTURE: usize = 0x4000_8040;
const TIMER_ALARM: usize = 0x4000_8140;
const TIMER_INTERRUPTS: usize = 0x4000_8304;
const TIMER_WIDTH: usize = 0x4000_8508;
const TIMER_PRESCALER: usize = 0x4000_8510;
const TIMER_COMPARE: usize = 0x4000_8540;
const NVIC_ENABLE: usize = 0xE000_E100;
const NVIC_DISABLE: usize = 0xE000_E180;
const NVIC_UNPEND: usize = 0xE000_E280;
const FLASH_READY: usize = 0x4001_E400;
const FLASH_MODE: usize = 0x4001_E504;
const FLASH_ERASE: usize = 0x4001_E508;

/// One of the two 1 KiB pages of flash that memory.x leaves free.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    A = 254 * 1024,
    B = 255 * 1024,
}

impl Page {
    /// Reads some bytes, starting at this word of the page.
    pub fn read<const N: usize>(self, word: usize) -> [u8; N] {
        array::from_fn(|byte| get(self.address(word + byte / 4)).to_le_bytes()[byte % 4])
    }

    /// Sets every bit to 1.
    pub fn erase(self) {
        change_flash(2, FLASH_ERASE, self as u32);
    }

    pub fn write(self, word: usize, bytes: [u8; 4]) {
        change_flash(1, self.address(word), u32::from_le_bytes(bytes));
    }

    fn address(self, word: usize) -> usize {
        assert!(word < 256);
        self as usize + 4 * word
    }
}

fn change_flash(mode: u32, address: usize, value: u32) {
    set(FLASH_MODE, mode);
    set(address, value);
    while get(FLASH_READY) == 0 {}
    set(FLASH_MODE, 0);
}

/// Stops the processor for up to 38 hours, and returns the seconds that the timer counted.
pub fn sleep(seconds: u32) -> u32 {
    const HERTZ: u32 = 16_000_000 >> 9;
    set(TIMER_WIDTH, 3); // 32 bits
    set(TIMER_PRESCALER, 9);
    set(TIMER_COMPARE, seconds * HERTZ);
    set(TIMER_INTERRUPTS, 1 << 16);
    set(TIMER_CLEAR, 1);
    set(TIMER_START, 1);
    while get(TIMER_ALARM) == 0 {
        doze();
    }
    set(TIMER_CAPTURE, 1);
    set(TIMER_STOP, 1);
    set(TIMER_ALARM, 0);
    set(NVIC_UNPEND, 1 << 8);
    get(TIMER_COMPARE) / HERTZ
}

/// Sleeps until any interrupt. The timer's interrupt has no handler, so it is enabled only while all
/// interrupts are masked. A masked interrupt still wakes the processor. The handlers of other
/// interrupts run once the old mask is restored.
fn doze() {
    interrupt::free(|_| {
        set(NVIC_ENABLE, 1 << 8);
        asm::dsb();
        asm::wfi();
        set(NVIC_DISABLE, 1 << 8);
        asm::dsb();
        asm::isb();
    });
}

fn get(address: usize) -> u32 {
    // SAFETY: this module passes only registers and words of the two pages, where no Rust value lives.
    unsafe { ptr::read_volatile(address as *const u32) }
}

fn set(address: usize, value: u32) {
    // SAFETY: as for `get`.
    unsafe { ptr::write_volatile(address as *mut u32, value) }
}
