# shellcheck shell=bash disable=SC2034,SC2154
about='a link that fails if any function in the header can reach a panic'
needs=(apt:binutils-arm-none-eabi rust:thumbv6m-none-eabi)

# shellcheck source=tests/legs/lib/firmware.sh
. "$root/tests/legs/lib/firmware.sh"

# Builds the library as the SDK does, but with a panic handler that calls a function which does not exist.
prove() {
    local functions library=$root/target/no-panic/thumbv6m-none-eabi/firmware/libqud_vitals.a
    ffi/cargo-for thumbv6m-none-eabi rustc --quiet --locked --package qud-vitals-ffi --profile firmware \
        --crate-type staticlib --features prove-no-panic --target-dir "$root/target/no-panic" || return
    mapfile -t functions < <(functions_in include/qud_vitals.h)
    arm-none-eabi-nm --quiet --defined-only "$library" | grep -oP ' T \Kqv_\w+' | sort >exported
    printf '%s\n' "${functions[@]}" | diff - exported || fail 'the header and the library differ'
    link_only "$library" proof.elf "${functions[@]}" && echo "none of ${#functions[@]} functions can panic"
}

run() {
    # A copy, so that a panic can be planted in it.
    cp -r "$root"/{Cargo.toml,Cargo.lock,core,ffi,include} .
    ln -s "$root"/{examples,tests} .
    prove

    echo '#[unsafe(no_mangle)] extern "C" fn qv_planted(index: usize) -> u8 { b"abc"[index] }' >>ffi/src/lib.rs
    must_fail 'the header and the library differ' prove
    echo 'uint8_t qv_planted(size_t index);' >>include/qud_vitals.h
    must_fail an_export_can_panic prove
}
