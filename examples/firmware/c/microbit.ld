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
    /* Constructors and destructors, under the names that newlib looks for. */
    .preinit_array : { __preinit_array_start = .; KEEP(*(.preinit_array)) __preinit_array_end = .; } > FLASH
    .init_array : {
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*))) KEEP(*(.init_array))
        __init_array_end = .;
    } > FLASH
    .fini_array : {
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*))) KEEP(*(.fini_array))
        __fini_array_end = .;
    } > FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss* COMMON) bss_end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    end = bss_end; /* where newlib's heap starts */
    /DISCARD/ : { *(.ARM.exidx*) }
}
