# shellcheck shell=bash disable=SC2034,SC2154
# For the legs that use the library on a Cortex-M0.

firmware=$root/examples/firmware
firmware_needs=(
    apt:gcc-arm-none-eabi apt:jq apt:libnewlib-arm-none-eabi apt:qemu-system-arm apt:util-linux rust:thumbv6m-none-eabi
)

# link_only LIBRARY PROGRAM FUNCTION...: links those functions, all that they reach, and nothing else.
link_only() {
    local functions=("${@:3}")
    arm-none-eabi-ld --gc-sections --entry=0 "${functions[@]/#/--require-defined=}" "$1" -o "$2"
}

# microbit_cc PROGRAM ARGUMENT...: builds C with the SDK, newlib and libgcc.
microbit_cc() {
    local sdk
    sdk=$(sdk thumbv6m)
    arm-none-eabi-gcc -mcpu=cortex-m0 -std=c99 -Os -Wall -Wextra -Wconversion -pedantic -Werror \
        --specs=nano.specs --specs=rdimon.specs -nostartfiles -T"$firmware/c/microbit.ld" \
        -Wl,--gc-sections,--fatal-warnings -I"$sdk/include" -o "$@" "$firmware/c/start.c" "$sdk/lib/libqud_vitals.a"
}

microbit() {
    timeout 60 "$firmware/qemu" "$1"
}
