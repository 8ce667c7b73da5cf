# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the library builds for bare-metal RISC-V, and links with every function and nothing else; it is not run'
needs=(rust:riscv32imac-unknown-none-elf)

run() {
    local folder functions
    folder=$(cross_library riscv32imac-unknown-none-elf firmware)
    mapfile -t functions < <(functions_in "$root/include/qud_vitals.h")
    link_functions() {
        printf 'ASSERT(DEFINED(%s), "a function is missing");\n' "$@" >required.ld
        rust_lld gnu --gc-sections --entry=0 "${@/#/--undefined=}" "$folder/libqud_vitals.a" required.ld -o all.elf
    }
    link_functions "${functions[@]}"
    must_fail 'a function is missing' link_functions qv_no_such_function
}
