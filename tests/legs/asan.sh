# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='under AddressSanitizer, Rust side too: the vectors, misuse of the ABI and threads; beside another Rust library'
needs=("${linux_sdk_needs[@]}")

sanitized_cargo() {
    local command=$1
    shift
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address cargo "$command" --quiet --locked --package qud-vitals-ffi \
        --manifest-path "$root/Cargo.toml" --target "$host" --target-dir "$root/target/asan" "$@"
}

# sanitized_cc PROGRAM SOURCE_OR_LIBRARY...
sanitized_cc() {
    gcc -std=c99 -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -Wall -Wextra -pedantic -Werror \
        -I"$root/include" -o "$@" -pthread -ldl
}

run() {
    local library threads=$root/tests/asan/threads.c
    host=$(rustc --print host-tuple)
    sanitized_cargo test --lib
    sanitized_cargo rustc --crate-type staticlib
    library=$root/target/asan/$host/debug/libqud_vitals.a

    sanitized_cc runner "${runner_sources[@]}" "$library"
    conforms ./runner
    sanitized_cc threads "$threads" "$library"
    ./threads
    sanitized_cc overrun "$root/tests/asan/overrun.c" "$library"
    must_fail heap-buffer-overflow ./overrun

    # Another Rust library brings its own runtime, which must not clash with the SDK's in either order.
    library=$(sdk linux-x64)/lib/libqud_vitals.a
    echo '#[no_mangle] extern "C" fn neighbour(n: usize) -> usize { n.to_string().as_bytes()[n].into() }' |
        rustc - --crate-type staticlib -Clto -O -o libneighbour.a
    sanitized_cc first "$threads" -u neighbour "$library" libneighbour.a
    sanitized_cc second "$threads" -u neighbour libneighbour.a "$library"
    ./first
    ./second
    cargo build --quiet --locked --release --package qud-vitals-ffi --manifest-path "$root/Cargo.toml"
    must_fail "multiple definition" sanitized_cc unmended "$threads" -u neighbour libneighbour.a \
        "$root/target/release/libqud_vitals.a"
}
