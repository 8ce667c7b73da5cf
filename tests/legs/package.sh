# shellcheck shell=bash disable=SC2034,SC2154
about="what ffi/package builds; FetchContent and cargo install from a git URL; cargo package"
needs=("${package_needs[@]}" apt:cmake apt:git apt:llvm apt:make rust:aarch64-apple-darwin rust:x86_64-apple-darwin)
needs+=(apt:binutils-arm-none-eabi rust:thumbv6m-none-eabi)

# same WHAT EXPECTED ACTUAL: two lists of words are the same, in any order.
same() {
    diff <(xargs -n1 <<<"$2" | sort -u) <(xargs -n1 <<<"$3" | sort -u) >&2 || fail "$1 differ"
}

# anonymous FOLDER: nothing in it names a folder of this machine.
anonymous() {
    local path
    for path in "$root" "$HOME" "$QV_TOOLS" "${CARGO_HOME:-$HOME}" "$(rustc --print sysroot)"; do
        if grep -rlF "$path/" "$1"; then fail "the files above name $path"; fi
    done
}

check_files() {
    local file
    for file in README.md include/qud_vitals.{h,hpp} csharp/QudVitals.cs lib/pkgconfig/qud_vitals.pc \
        lib/cmake/qud_vitals/qud_vitals-config.cmake licences/LICENSE-{APACHE,MIT} \
        licences/third-party/{heapless/LICENSE-MIT,rust/COPYRIGHT-library.html}; do
        [ -s "$1/$file" ] || fail "$1 lacks $file"
    done
    anonymous "$1"
}

check_linux() {
    local shared=$1/lib/libqud_vitals.so static=$1/lib/libqud_vitals.a glibc
    same "the shared library's exports" "$exports" "$(nm -Dj --defined-only "$shared")"
    same "the static library's globals" "$exports" "$(nm -gj --defined-only "$static")"
    same "the SONAME and needed libraries" "SONAME:libqud_vitals.so NEEDED:libc.so.6" \
        "$(objdump -p "$shared" | awk '/SONAME|NEEDED/ { print $1 ":" $2 }')"
    if nm -uj "$static" | grep -vxE 'bcmp|mem(cmp|cpy|move|set)'; then fail "the static library needs the above"; fi
    glibc=$(objdump -T "$shared" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
    grep -qF "glibc $glibc or later" "$root/docs/install.md" || fail "docs/install.md should say glibc $glibc or later"
}

check_windows() {
    local dll=$1/bin/qud_vitals.dll
    same "the DLL's exports" "$exports" "$(llvm-readobj --coff-exports "$dll" | sed -n 's/^ *Name: //p')"
    same "the import library's names" "$exports" "$(llvm-nm -j "$1/lib/qud_vitals.lib" | grep '^qv_')"
    same "the DLL's imports" "KERNEL32.dll msvcrt.dll ntdll.dll api-ms-win-core-synch-l1-2-0.dll" \
        "$(llvm-readobj --coff-imports "$dll" | sed -n 's/^ *Name: //p')"
}

# check_macos SDK CPU: it can only be inspected here.
check_macos() {
    local dylib=$1/lib/libqud_vitals.dylib
    same "the dylib's processor and the SDK's" "$2" "$(llvm-readobj "$dylib" | sed -n 's/^Arch: //p')"
    same "the dylib's exports" "$exports" "$(llvm-nm -gj --defined-only "$dylib" | sed 's/^_//')"
    same "the dylib's name and imports" "@rpath/libqud_vitals.dylib /usr/lib/libSystem.B.dylib" \
        "$(llvm-objdump --macho --dylibs-used "$dylib" | awk 'NR > 1 { print $1 }')"
}

check_packages() {
    local exports platform archive file
    exports=$(functions_in "$root/include/qud_vitals.h")
    for platform in linux-x64 windows-x64 macos-arm64 macos-x64; do
        file=$(sdk $platform)
        check_files "$file"
        case $platform in
            *-arm64) check_macos "$file" aarch64 ;;
            macos-*) check_macos "$file" x86_64 ;;
            *) "check_${platform%-*}" "$file" ;;
        esac
    done
    file=$(sdk thumbv6m) # the firmware leg checks the rest
    anonymous "$file"
    archive=$(package nuget)
    unzip -q "$archive" -d nuget
    anonymous nuget
    diff -r nuget/third-party "$(sdk windows-x64)/licences/third-party"
    cmp nuget/runtimes/linux-x64/native/libqud_vitals.so "$(sdk linux-x64)/lib/libqud_vitals.so"
    cmp nuget/runtimes/win-x64/native/qud_vitals.dll "$(sdk windows-x64)/bin/qud_vitals.dll"

    mkdir telling && echo "$root/ffi/src/lib.rs" >telling/file
    must_fail "name $root" anonymous telling
    must_fail "lists differ" same lists "$exports" "$exports rust_eh_personality"
    must_fail "no package 'amiga'" "$root/ffi/package" amiga
}

# The checkout as it stands, committed or not, as a repository of its own.
snapshot() {
    mkdir "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=matrix -c user.email= -c commit.gpgsign=false commit -qm snapshot
}

check_sources() {
    local url=file://$PWD/repository crate
    snapshot repository

    snippets cmake "$root/docs/install.md" manual
    sed "s|URL|$url|; /my_game/d" manual/02.cmake >fetch.cmake
    cmake_build "fetched é" "$root/tests/cmake" -DFETCH="$PWD/fetch.cmake"
    prints "$root/examples/c/expected.txt" "fetched é/shared"
    prints "$root/examples/c/expected.txt" "fetched é/static"

    # Unoptimised and in one folder, so that the two commands build the dependencies once.
    export CARGO_TARGET_DIR=$PWD/cargo CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
    (cd repository && cargo package --quiet --locked --package=qud-vitals-{core,ffi,sim})
    for crate in core ffi sim; do
        tar -xOf cargo/package/qud-vitals-$crate-*.crate --wildcards '*/LICENSE-MIT' | cmp - "$root/LICENSE-MIT"
    done
    cargo install --quiet --locked --debug --root installed --git "$url" qud-vitals-sim
    installed/bin/vitals run "$root/examples/c/pilgrim.txt" --json --quiet >states.json
    same "the pilgrim's actions" "$(grep -oP '^action \K\d+' "$root/examples/c/expected.txt")" "$(jq .action states.json)"
}

run() {
    check_packages
    check_sources
}
