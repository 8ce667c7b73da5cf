# shellcheck shell=bash disable=SC2034,SC2154
about='the vectors, misuse of the ABI, and threads, under AddressSanitizer on both sides'
needs=(apt:gcc apt:libc6-dev)

sanitized_cargo() {
    local command=$1
    shift
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address cargo "$command" --quiet --locked --package qud-vitals-ffi \
        --manifest-path "$root/Cargo.toml" --target "$host" --target-dir "$root/target/asan" "$@"
}

# sanitized_cc PROGRAM SOURCE...
sanitized_cc() {
    gcc -std=c99 -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -Wall -Wextra -pedantic -Werror \
        -I"$root/include" -o "$@" "$root/target/asan/$host/debug/libqud_vitals.a" -pthread -ldl
}

run() {
    host=$(rustc --print host-tuple)
    sanitized_cargo test --lib
    sanitized_cargo rustc --crate-type staticlib

    sanitized_cc threads "$root/tests/asan/threads.c"
    ./threads
    sanitized_cc overrun "$root/tests/asan/overrun.c"
    must_fail heap-buffer-overflow ./overrun
}
