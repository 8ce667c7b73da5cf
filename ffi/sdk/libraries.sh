# shellcheck shell=bash
# For ffi/package: `libraries_SYSTEM SDK_FOLDER ARCHITECTURE` builds that system's libraries.

mapfile -t exports < <(functions_in include/qud_vitals.h)
build=$PWD/target/sdk/build

# compile TARGET CRATE_TYPE [RUSTC_FLAG...]: builds into $build/TARGET/${profile:-release}, with no path of
# this machine in the result. It has its own folder since other flags would rebuild everything.
compile() {
    local flags=(
        "--remap-path-prefix=$PWD=qud-vitals"
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
        "--remap-path-prefix=$(rustc --print sysroot)=rust"
        "--remap-path-prefix=${rust_copy:?}=rust"
    )
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") ffi/cargo-for "$1" rustc --locked --quiet \
        --profile "${profile:-release}" --package qud-vitals-ffi --target-dir "$build" --crate-type "$2" -- "${@:3}" 9>&-
}

# Both libraries come from one object, which holds only what the exports reach. That leaves out the
# Rust runtime, and with it any clash with another Rust library and any need for a recent glibc.
libraries_linux() {
    local out=$build/x86_64-unknown-linux-gnu/release
    compile x86_64-unknown-linux-gnu staticlib
    ld -r --gc-sections "${exports[@]/#/--require-defined=}" "$out/libqud_vitals.a" -o "$out/reached.o"
    # The one initialiser is the runtime's, which records the program's arguments.
    objcopy --wildcard -G 'qv_*' -R .group -R .llvmbc -R .llvmcmd -R '.init_array*' -R '.rela.init_array*' \
        --strip-unneeded "$out/reached.o" "$out/qud_vitals.o"
    ar crsD "$1/lib/libqud_vitals.a" "$out/qud_vitals.o"
    gcc -shared -s -Wl,-soname,libqud_vitals.so,--gc-sections,-z,defs,-z,relro,-z,now \
        "$out/qud_vitals.o" -o "$1/lib/libqud_vitals.so"
}

libraries_windows() {
    compile x86_64-pc-windows-gnu cdylib -Cstrip=symbols -Clink-arg=-Wl,--no-insert-timestamp
    install -D -t "$1/bin" "$build/x86_64-pc-windows-gnu/release/qud_vitals.dll"
    printf '%s\r\n' 'LIBRARY qud_vitals.dll' EXPORTS "${exports[@]}" >"$1/lib/qud_vitals.def"
    rust_lld link -lib -machine:x64 -def:"$1/lib/qud_vitals.def" -out:"$1/lib/qud_vitals.lib"
    install -Dm644 -t "$1/licences/third-party/mingw-w64" /usr/share/doc/mingw-w64-common/copyright
}

# The exports need only a few memory functions, so a list of those stands in for Apple's SDK.
libraries_macos() {
    local cpu=${2/x64/x86_64} oldest=11.0
    local target=${cpu/arm64/aarch64}-apple-darwin
    MACOSX_DEPLOYMENT_TARGET=$oldest compile "$target" staticlib
    rust_lld darwin -dylib -arch "$cpu" -platform_version macos $oldest $oldest -install_name @rpath/libqud_vitals.dylib \
        -dead_strip -S -x -exported_symbols_list <(printf '_%s\n' "${exports[@]}") \
        "$build/$target/release/libqud_vitals.a" ffi/sdk/libSystem.tbd -o "$1/lib/libqud_vitals.dylib"
}

# One object again. Its memcpy, division and so on are private, so they never meet those of newlib
# or libgcc. Those have no note about the stack, and the linker warns if only some objects do.
libraries_thumbv6m() {
    local out=$build/thumbv6m-none-eabi/firmware
    profile=firmware compile thumbv6m-none-eabi staticlib
    arm-none-eabi-ld -r --unique --gc-sections "${exports[@]/#/--require-defined=}" "$out/libqud_vitals.a" -o "$out/reached.o"
    arm-none-eabi-objcopy --wildcard -G 'qv_*' -R .llvmbc -R .llvmcmd -R .note.GNU-stack --strip-debug \
        "$out/reached.o" "$out/qud_vitals.o"
    arm-none-eabi-ar crsD "$1/lib/libqud_vitals.a" "$out/qud_vitals.o"
}
