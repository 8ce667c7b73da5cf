# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases on emulated 64-bit Arm Linux, with its SDK; cross-compiling by FetchContent'
needs=("${arm64_sdk_needs[@]}" apt:clang apt:cmake apt:make apt:qemu-user)

# fetches OPTION...: a new configuration builds both libraries for Arm. Only cargo's work is kept from the last one.
fetches() {
    local kind
    cmake_build fetched "$root/tests/cmake" --fresh -DFETCH="$PWD/fetch.cmake" -DQUD_VITALS_CARGO="$PWD/cargo" "$@"
    for kind in shared static; do
        prints "$root/examples/c/expected.txt" qemu-aarch64 -L /usr/aarch64-linux-gnu fetched/$kind
        rm fetched/$kind
    done
}

check_fetching() {
    cat >fetch.cmake <<END
include(FetchContent)
FetchContent_Declare(qud_vitals SOURCE_DIR "$root")
FetchContent_MakeAvailable(qud_vitals)
END
    # This cargo builds the target's standard library if rustup has not installed it.
    cat >cargo <<END
#!/bin/sh
[ "\$1" = -vV ] && exec cargo -vV
exec "$root/ffi/cargo-for" aarch64-unknown-linux-gnu "\$@"
END
    chmod +x cargo
    fetches -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
    fetches -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_SYSTEM_NAME=Linux -DQUD_VITALS_RUST_TARGET=aarch64-unknown-linux-gnu
    fetches -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu
    must_fail QUD_VITALS_RUST_TARGET cmake -S "$root/tests/cmake" -B unknown -DFETCH="$PWD/fetch.cmake" \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=armv6m-none-eabi -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
}

run() {
    local sdk
    sdk=$(sdk linux-arm64)
    conforms_on_linux aarch64 qemu-aarch64 "$sdk/lib/libqud_vitals.so"
    check_fetching
}
