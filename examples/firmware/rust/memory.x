/* The micro:bit's nRF51822. The last two pages of its flash are left for saves. */
MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 254K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
