# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/firmware.sh
. "$root/tests/legs/lib/firmware.sh"

about='the virtual pet on an emulated Cortex-M0, in Rust and in C on the SDK'
needs=("${firmware_needs[@]}")

# docs/embedded.md works the expected figures out from the rules.
lives_as_expected() {
    microbit "$1" >output && diff "$firmware/expected.txt" output
}

run() {
    (
        cd "$firmware/rust" || exit
        cargo fmt --check
        "$root/ffi/cargo-for" thumbv6m-none-eabi clippy --quiet --locked --release -- -D warnings
        "$root/ffi/cargo-for" thumbv6m-none-eabi build --quiet --locked --release --target-dir "$root/target/pet"
    )
    lives_as_expected "$root/target/pet/thumbv6m-none-eabi/release/pet"

    microbit_cc pet.elf "$firmware/c/pet.c"
    lives_as_expected pet.elf
    # If both slots are one page, the first torn write must lose the pet.
    sed 's/PAGE(newest == PAGE(0) ? 1 : 0)/PAGE(0)/' "$firmware/c/pet.c" >one-slot.c
    microbit_cc one-slot.elf one-slot.c -I"$firmware/c"
    must_fail 'not a save' lives_as_expected one-slot.elf

    printf '%s\n' preinit 'constructor(101)' constructor 'slept 2 s, interrupts '{on,off} destructor >in-order
    microbit_cc board.elf "$root/tests/firmware/board.c" -I"$firmware/c"
    prints in-order microbit board.elf

    snippets text "$root/docs/embedded.md" shown
    diff "$firmware/expected.txt" shown/01.text
}
