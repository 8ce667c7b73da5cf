# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix sets $root, and legs read the rest
# For the legs that check a firmware SDK on an emulated board.

# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

board_needs=(apt:jq apt:util-linux)
cortex_needs=("${board_needs[@]}" apt:gcc-arm-none-eabi apt:libnewlib-arm-none-eabi apt:qemu-system-arm)

# has_only_our_symbols TOOLS ARCHIVE: the archive defines the header's functions, and neither defines nor needs
# anything else. A path to a panic would show as a need for `an_export_can_panic`.
has_only_our_symbols() {
    "$1-nm" --extern-only --just-symbols "$2" | sort >symbols
    functions_in "$root/include/qud_vitals.h" | diff - symbols || fail "$2 has other symbols than the header's"
}

# check_board_sdk SDK TOOLS EXPECTED: checks its symbols, and that the commands in its README print that file.
# TOOLS is what the names of the cross tools begin with.
check_board_sdk() {
    cp -r "$1" unpacked
    anonymous unpacked
    has_only_our_symbols "$2" unpacked/lib/libqud_vitals.a
    # The README and the runner use GNU's linker, and LLVM's must take the archive too.
    rust_lld gnu --fatal-warnings --entry=qv_creature_turn unpacked/lib/libqud_vitals.a -o linked.elf

    snippets sh unpacked/README.md readme
    (cd unpacked && prints "$3" timeout 60 sh -e ../readme/01.sh </dev/null)

    echo '.word an_export_can_panic' | "$2-as" -o panics.o
    "$2-ar" r unpacked/lib/libqud_vitals.a panics.o
    must_fail an_export_can_panic has_only_our_symbols "$2" unpacked/lib/libqud_vitals.a
}

# build_runner SDK COMPILER ARGUMENT...: builds runner.elf on the SDK's header and archive.
build_runner() {
    "${@:2}" -std=c99 "${runner_options[@]}" -Wl,--gc-sections,--fatal-warnings -I"$1/include" \
        "$runner"/{protocol,replay,board}.c "$1/lib/libqud_vitals.a" -o runner.elf
}

# emulate QEMU OPTION...: runs runner.elf, with its output and exit status as our own.
# It ignores the last argument, which is the name of the vector file: board.c knows that.
emulate() {
    timeout 120 "${@:1:$#-1}" -display none -monitor none -serial none -chardev stdio,id=console \
        -semihosting-config enable=on,target=native,chardev=console -kernel runner.elf </dev/null
}

# replays_on_cortex SDK MACHINE COMPILER_OPTION...: the micro:bit's start-up and memory map suit both machines.
replays_on_cortex() {
    build_runner "$1" arm-none-eabi-gcc "${@:3}" --specs=nano.specs --specs=rdimon.specs \
        -nostartfiles -T"$1/examples/microbit.ld" "$1/examples/start.c"
    replays_vectors emulate qemu-system-arm -machine "$2"
}
