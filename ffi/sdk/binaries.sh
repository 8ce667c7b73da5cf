# shellcheck shell=bash
# For ffi/package: the libraries and the `vitals` command, for each platform.

mapfile -t exports < <(functions_in include/qud_vitals.h)
build=$PWD/target/sdk/build

# libraries PLATFORM: builds them once, and prints a folder with the lib/ and bin/ of that SDK.
libraries() {
    local folder=${stage:?}/libraries/$1
    if [ ! -d "$folder" ]; then
        echo "package: making the library for $1" >&2
        mkdir -p "$folder/lib"
        "link_${1%-*}" "$folder" "${1#*-}" >&2
    fi
    echo "$folder"
}

# library PLATFORM: prints the path of its shared library.
library() {
    local folder
    folder=$(libraries "$1")
    find "$folder" -name '*.so' -o -name '*.dll' -o -name '*.dylib'
}

# runtimes FOLDER: every desktop library, where NuGet and the C# loader look for it.
runtimes() {
    local pair file
    for pair in linux-x64:linux-x64 linux-arm64:linux-arm64 windows-x64:win-x64 windows-x86:win-x86 macos-universal:osx; do
        file=$(library "${pair%:*}")
        install -D -t "$1/runtimes/${pair#*:}/native" "$file"
    done
}

# vitals_command PLATFORM: prints the path of `vitals`, for linux-x64 or windows-x64.
vitals_command() {
    local target=x86_64-unknown-linux-gnu file=vitals flags=(-Cstrip=symbols)
    # A folder each: building std sets RUSTC_BOOTSTRAP, and a change in that rebuilds the macros and all that uses them.
    local build=$build/vitals-$1
    if [ "$1" = windows-x64 ]; then
        target=x86_64-pc-windows-gnu file=vitals.exe flags+=("-Clink-arg=-Wl,--no-insert-timestamp")
    fi
    echo "package: compiling the vitals command for $1" >&2
    compile $target --release --package qud-vitals-sim --bin vitals -- "${flags[@]}"
    echo "$build/$target/release/$file"
}

# compile TARGET ARGUMENT...: `cargo rustc`, with no path of this machine in the result.
# It has its own folder since other flags would rebuild everything.
compile() {
    local flags=(
        "--remap-path-prefix=$PWD=qud-vitals"
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
        "--remap-path-prefix=$(rustc --print sysroot)=rust"
        "--remap-path-prefix=${rust_copy:?}=rust"
    )
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        ffi/cargo-for "$1" rustc --locked --quiet --target-dir "$build" "${@:2}"
}

# rust_code TARGET [PROFILE]: prints an archive of the library's code. That has no Rust runtime, and so
# no clash with another Rust library, and needs only a few memory functions from the system.
rust_code() {
    compile "$1" --profile "${2:-release}" --package qud-vitals-ffi --crate-type staticlib --features prove-no-panic
    echo "$build/$1/${2:-release}/libqud_vitals.a"
}

# Each link_SYSTEM takes a folder and an architecture.

# Both libraries come from one object, which holds only what the exports reach.
link_linux() {
    local cpu=${2/x64/x86_64} code
    local tools=${cpu/arm64/aarch64}-linux-gnu
    code=$(rust_code "${tools/-/-unknown-}")
    local object=${code%/*}/qud_vitals.o
    "$tools-ld" -r --gc-sections "${exports[@]/#/--require-defined=}" "$code" -o "$object"
    "$tools-objcopy" --wildcard -G 'qv_*' -R .group -R .llvmbc -R .llvmcmd --strip-unneeded "$object"
    "$tools-ar" crsD "$1/lib/libqud_vitals.a" "$object"
    "$tools-gcc" -shared -s -Wl,-soname,libqud_vitals.so,--gc-sections,-z,defs,-z,relro,-z,now \
        "$object" -o "$1/lib/libqud_vitals.so"
}

# The DLL has nothing to set up, so it has no entry point and no C runtime of its own.
link_windows() {
    local cpu=${2/x86/i686} code def=$1/lib/qud_vitals.def
    code=$(rust_code "${cpu/x64/x86_64}-pc-windows-gnu")
    printf '%s\r\n' 'LIBRARY qud_vitals.dll' EXPORTS "${exports[@]}" >"$def"
    rust_lld link -lib -machine:"$2" -def:ffi/sdk/msvcrt.def -out:"${code%/*}/msvcrt.lib"
    mkdir "$1/bin"
    rust_lld link -dll -noentry -Brepro -safeseh:no -machine:"$2" -def:"$def" "$code" "${code%/*}/msvcrt.lib" \
        -out:"$1/bin/qud_vitals.dll" -implib:"$1/lib/qud_vitals.lib"
}

# A list of the memory functions stands in for Apple's SDK. The linker would sign only for Apple's processors, and
# would leave no room for a user to rename the library and sign it again.
link_macos() {
    local cpu=${2/x64/x86_64} oldest=11.0 code arm intel dylib=$1/lib/libqud_vitals.dylib
    if [ "$2" = universal ]; then
        arm=$(library macos-arm64)
        intel=$(library macos-x64)
        "$(llvm-config --bindir)/llvm-lipo" -create "$arm" "$intel" -output "$dylib"
        return
    fi
    code=$(MACOSX_DEPLOYMENT_TARGET=$oldest rust_code "${cpu/arm64/aarch64}-apple-darwin")
    rust_lld darwin -dylib -arch "$cpu" -platform_version macos $oldest $oldest -install_name @rpath/libqud_vitals.dylib \
        -headerpad_max_install_names -adhoc_codesign \
        -dead_strip -S -x -exported_symbols_list <(printf '_%s\n' "${exports[@]}") "$code" ffi/sdk/libSystem.tbd -o "$dylib"
}

# The stack comes first in memory, so that an overflow would trap.
link_wasm32() {
    local code
    code=$(rust_code wasm32-unknown-unknown)
    rust_lld wasm --no-entry --stack-first --strip-all "${exports[@]/#/--export=}" "$code" -o "$1/lib/qud_vitals.wasm"
}

link_thumbv6m() {
    firmware_archive "$1" thumbv6m-none-eabi arm-none-eabi
}

link_thumbv7em() {
    firmware_archive "$1" thumbv7em-none-eabihf arm-none-eabi
}

link_riscv32imc() {
    firmware_archive "$1" riscv32imc-unknown-none-elf riscv64-unknown-elf -m elf32lriscv
}

# firmware_archive FOLDER TARGET TOOLS [LINKER_OPTION...]: an archive of one object, as on Linux. Its memcpy, division
# and so on are private, so they never clash with those of a C library or libgcc.
firmware_archive() {
    local tools=$3 code
    code=$(rust_code "$2" firmware)
    local object=${code%/*}/qud_vitals.o
    "$tools-ld" "${@:4}" -r --unique --gc-sections "${exports[@]/#/--require-defined=}" "$code" -o "$object"
    # newlib's objects have no note about the stack, and the linker warns if only some objects have one.
    # `ld --unique` leaves RISC-V's attributes damaged. The ELF header states the ABI without them.
    "$tools-objcopy" --wildcard -G 'qv_*' -R .llvmbc -R .llvmcmd -R .note.GNU-stack -R .riscv.attributes \
        --strip-debug "$object"
    "$tools-ar" crsD "$1/lib/libqud_vitals.a" "$object"
}
