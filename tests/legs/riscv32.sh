# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/boards.sh
. "$root/tests/legs/lib/boards.sh"

about='the riscv32imc SDK on an emulated RISC-V with no atomics or floating point: symbols, README and vectors'
needs=(
    "${board_needs[@]}" apt:gcc-riscv64-unknown-elf apt:picolibc-riscv64-unknown-elf apt:qemu-system-misc
    rust:riscv32imc-unknown-none-elf
)

run() {
    local sdk
    sdk=$(sdk riscv32imc)
    check_board_sdk "$sdk" riscv64-unknown-elf "$root/examples/c/expected.txt"

    # QEMU's virt machine has memory from 0x80000000, and starts there.
    build_runner "$sdk" riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 \
        --specs=picolibc.specs --oslib=semihost --crt0=semihost \
        -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=256K,--defsym=__ram=0x80040000,--defsym=__stack_size=8K
    replays_vectors emulate qemu-system-riscv32 -machine virt -bios none -cpu rv32,a=off,f=off,d=off
}
