# shellcheck shell=bash disable=SC2034,SC2154
about="the desktop SDKs and the NuGet package; FetchContent and cargo install from a git URL; cargo package"
needs=("${package_needs[@]}" apt:cmake apt:g++ apt:git apt:make conda:lychee:lychee)

# same WHAT EXPECTED ACTUAL: two lists of words are the same, in any order.
same() {
    diff <(xargs -n1 <<<"$2" | sort -u) <(xargs -n1 <<<"$3" | sort -u) >&2 || fail "$1 differ"
}

# check_sdk_links SDK: every link in its README and its manual leads to a file and a heading that it carries.
check_sdk_links() {
    lychee --offline --include-fragments --no-progress "$1/README.md" "$1/docs"
}

check_files() {
    local file
    for file in README.md CHANGELOG.md include/qud_vitals.{h,hpp} csharp/QudVitals.cs lua/qud_vitals.lua lib/pkgconfig/qud_vitals.pc \
        lib/cmake/qud_vitals/qud_vitals-config.cmake licences/LICENSE-{APACHE,MIT} \
        licences/third-party/{heapless/LICENSE-MIT,rust/COPYRIGHT-library.html}; do
        [ -s "$1/$file" ] || fail "$1 lacks $file"
    done
    anonymous "$1"
    check_sdk_links "$1" >links.log || fail "$(cat links.log)"
}

# needs_glibc FILE WORDS: the manual follows the highest symbol version in the file with those words.
needs_glibc() {
    local glibc page=docs/reference/packages.md
    glibc=$(llvm-readelf --version-info "$1" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
    grep -qF "glibc $glibc $2" "$root/$page" || fail "$page should say: glibc $glibc $2"
}

# is_for CPUS FILE
is_for() {
    same "the processors of $2 and of its SDK" "$1" "$(llvm-readobj "$2" | sed -n 's/^Arch: //p')"
}

# Each check_SYSTEM takes an SDK and its processors.
check_linux() {
    local shared=$1/lib/libqud_vitals.so static=$1/lib/libqud_vitals.a
    is_for "$2" "$shared"
    same "the shared library's exports" "$exports" "$(llvm-nm -Dj --defined-only "$shared")"
    same "the static library's globals" "$exports" "$(llvm-nm -gj --defined-only "$static" | grep -v :)"
    same "the SONAME and needed libraries" "SONAME:libqud_vitals.so NEEDED:libc.so.6" \
        "$(llvm-objdump -p "$shared" | awk '/SONAME|NEEDED/ { print $1 ":" $2 }')"
    if llvm-nm -uj "$static" | grep -vxE '|.*:|bcmp|mem(cmp|cpy|move|set)'; then fail "the static library needs the above"; fi
    needs_glibc "$shared" 'or later |'
}

dlls_of() {
    llvm-readobj --coff-imports "$1" | sed -n 's/^ *Name: //p' | tr '[:upper:]' '[:lower:]'
}

check_windows() {
    local dll=$1/bin/qud_vitals.dll
    is_for "$2" "$dll"
    same "the DLL's exports" "$exports" "$(llvm-readobj --coff-exports "$dll" | sed -n 's/^ *Name: //p')"
    same "the import library's names" "$exports" "$(llvm-nm -j "$1/lib/qud_vitals.lib" | grep -oP '^_?\Kqv_.*')"
    same "the DLL's imports" msvcrt.dll "$(dlls_of "$dll")"
}

# It can only be inspected here.
check_macos() {
    local dylib=$1/lib/libqud_vitals.dylib cpu
    is_for "$2" "$dylib"
    for cpu in ${2/aarch64/arm64}; do
        same "the dylib's exports" "$exports" "$(llvm-nm --arch="$cpu" -gj --defined-only "$dylib" | sed -n 's/^_//p')"
        same "the dylib's name and imports" "@rpath/libqud_vitals.dylib /usr/lib/libSystem.B.dylib" \
            "$(llvm-objdump --macho --arch="$cpu" --dylibs-used "$dylib" | awk 'NR > 1 { print $1 }')"
        [[ $(llvm-objdump --macho --arch="$cpu" -p "$dylib") == *LC_CODE_SIGNATURE* ]] || fail "$dylib is not signed for $cpu"
        # A name can be 1,024 bytes long, and has to fit between the 32-byte header with its commands and the code.
        llvm-objdump --macho --arch="$cpu" -p "$dylib" |
            awk '/^MH_MAGIC/ { used = 32 + $7 } $1 == "offset" && !code { code = $2 } END { exit code - used < 1024 }' ||
            fail "$dylib has no room for a new name"
    done
}

# The windows leg runs vitals.exe.
check_commands() {
    local linux windows
    linux=$(sdk linux-x64) windows=$(sdk windows-x64)
    snippets sh "$linux/README.md" readme
    (cd "$linux" && bash -e "$OLDPWD/readme/02.sh") >said
    grep -q 'Usage: vitals' said || fail "the README's commands said: $(cat said)"
    needs_glibc "$linux/bin/vitals" 'or later, which'
    same "the imports of vitals.exe" "api-ms-win-core-synch-l1-2-0.dll bcryptprimitives.dll kernel32.dll msvcrt.dll ntdll.dll" \
        "$(dlls_of "$windows/bin/vitals.exe")"
    ls {"$linux","$windows"}/licences/vitals/third-party/clap/LICENSE-MIT "$windows/licences/vitals/third-party/mingw-w64" >/dev/null
}

check_packages() {
    local exports platform cpus runtime folder file
    exports=$(functions_in "$root/include/qud_vitals.h")
    file=$(package nuget)
    unzip -q "$file" -d nuget
    anonymous nuget
    while IFS=: read -r -u3 platform cpus runtime; do
        folder=$(sdk "$platform")
        check_files "$folder"
        "check_${platform%-*}" "$folder" "$cpus"
        [ -n "$runtime" ] || continue
        file=$(echo nuget/runtimes/"$runtime"/native/*)
        cmp "$file" "$(find "$folder" -name "${file##*/}")"
        diff -r nuget/third-party "$folder/licences/third-party"
    done 3<<'END'
linux-x64:x86_64:linux-x64
linux-arm64:aarch64:linux-arm64
windows-x64:x86_64:win-x64
windows-x86:i386:win-x86
macos-universal:aarch64 x86_64:osx
macos-arm64:aarch64
macos-x64:x86_64
END
    check_commands

    cp -r "$folder" broken && rm broken/docs/recipes.md
    must_fail recipes.md check_sdk_links broken
    mkdir telling && echo "$root/ffi/src/lib.rs" >telling/file
    must_fail "name $root" anonymous telling
    must_fail "lists differ" same lists "$exports" "$exports rust_eh_personality"
    must_fail "no package 'amiga'" "$root/ffi/package" amiga
}

# With no dotnet, it stops before it builds even a package that needs none.
check_missing_tool() {
    mkdir path
    ln -s /usr/bin/* path
    ln -sf "$(command -v cargo)" "$(command -v rustc)" path
    rm -f path/dotnet
    if PATH=$PWD/path QV_TOOLS=$PWD/none "$root/ffi/package" linux-x64 nuget >said 2>&1; then fail "it built without dotnet"; fi
    [[ $(cat said) == 'package: nothing was built'*'  dotnet, from'*'run: ffi/package --install linux-x64 nuget' ]] || fail "$(cat said)"
}

check_sources() {
    local url=file://$PWD/repository crate
    snapshot repository

    snippets cmake "$root/docs/install.md" manual
    sed "s|URL|$url|; /my_game/d" manual/02.cmake >fetch.cmake
    cmake_build "fetched é" "$root/tests/cmake" -DFETCH="$PWD/fetch.cmake" -DWITH_CPP=ON
    prints "$root/examples/c/expected.txt" "fetched é/shared"
    prints "$root/examples/c/expected.txt" "fetched é/static"

    "$root/.ci/vectors" vectors >vectors.log 2>&1 || fail "$(cat vectors.log)"

    # Unoptimised and in one folder, so that the two commands build the dependencies once.
    export CARGO_TARGET_DIR=$PWD/cargo CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
    (cd repository && cargo package --quiet --locked --package=qud-vitals-{core,ffi,console,checker,sim})
    for crate in core ffi console checker sim; do
        tar -xOf cargo/package/qud-vitals-$crate-*.crate --wildcards '*/LICENSE-MIT' | cmp - "$root/LICENSE-MIT"
    done
    cargo install --quiet --locked --debug --root installed --git "$url" qud-vitals-sim
    installed/bin/vitals run "$root/examples/c/pilgrim.txt" --json --quiet >states.json
    same "the pilgrim's turns" "$(grep -oP '^turn \K\d+' "$root/examples/c/expected.txt")" "$(jq '.turn // empty' states.json)"
}

run() {
    check_missing_tool
    check_packages
    check_sources
}
