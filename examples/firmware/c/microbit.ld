/* The micro:bit's nRF51822. The last two pages of its flash are left for saves. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 254K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)

SECTIONS {
    .text : {
        LONG(ORIGIN(RAM) + LENGTH(RAM)) /* the first stack pointer */
        KEEP(*(.vectors))
        *(.text* .rodata*)
    } > FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss* COMMON) bss_end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    end = bss_end; /* where newlib's heap starts */
    /DISCARD/ : { *(.ARM.exidx*) }
}
