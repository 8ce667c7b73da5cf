# shellcheck shell=bash
# For ffi/package: the SDKs, and what other packages share with them.

# licences FOLDER [CRATE]: ours, and those of the code that is compiled into the library, or into that crate.
licences() {
    local crate release manifest
    install -Dm644 -t "$1" LICENSE-APACHE LICENSE-MIT
    install -Dm644 "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" -t "$1/third-party/rust"
    cargo tree --locked --package "${2:-qud-vitals-ffi}" --edges normal,no-proc-macro --prefix none \
        --target x86_64-unknown-linux-gnu --target x86_64-pc-windows-gnu |
        awk 'NF && !/^qud-vitals-/ { print $1, $2 }' | sort -u | while read -r crate release; do
        manifest=$(jq -r ".packages[] | select(.name == \"$crate\" and .version == \"${release#v}\").manifest_path" <<<"${metadata:?}")
        install -Dm644 -t "$1/third-party/$crate" "${manifest%/*}"/[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*
    done
}

# command_licences FOLDER PLATFORM: those of `vitals`.
command_licences() {
    licences "$1" qud-vitals-sim
    [ "$2" = linux-x64 ] || install -Dm644 -t "$1/third-party/mingw-w64" /usr/share/doc/mingw-w64-common/copyright
}

# zip_up FOLDER FILE, tar_up FOLDER FILE: the same files give the same bytes, whoever builds them and when.
zip_up() (
    file=$(realpath "$2")
    enter_beside "$1"
    find "${1##*/}" | sort | zip -qX9@ "$file"
)

tar_up() (
    enter_beside "$1"
    tar --sort=name --owner=0 --group=0 --numeric-owner -c "${1##*/}" | gzip -9n
) >"$2"

enter_beside() {
    export TZ=UTC LC_ALL=C
    find "$1" -exec touch -d "@${SOURCE_DATE_EPOCH:-946684800}" {} +
    cd "$1/.." || exit
}

# fill TEMPLATE FILE: writes that file of the SDK in $sdk from a template in ffi/sdk.
fill() {
    sed "s/@VERSION@/${version:?}/; s/@POINTER_SIZE@/$pointer_size/" "ffi/sdk/$1" | install -Dm644 /dev/stdin "$sdk/$2"
}

# Each add_ function adds files to the SDK in $sdk. The last two take its platform.

# The manual's links to the rest of the repository would lead nowhere, so only their text is kept.
add_manual() {
    local outside='\[([^]]*)\]\(\.\./'
    cp -r --no-preserve=mode docs CHANGELOG.md "$sdk"
    sed -zEi 's|\[([^]]*)\]\(examples/[^)]*\)|\1|g' "$sdk/CHANGELOG.md"
    sed -zEi "s|${outside}[^)]*\)|\1|g" "$sdk"/docs/*.md
    sed -zEi "s|$outside\.\./[^)]*\)|\1|g" "$sdk"/docs/reference/*.md
}

add_desktop_files() {
    cargo regenerate --csharp "$sdk/csharp"
    install -Dm644 examples/c/main.c "$sdk/examples/pilgrim.c"
    install -Dm644 -t "$sdk/lua" examples/lua/qud_vitals.lua
    install -Dm644 -t "$sdk/examples/lua" examples/lua/*.lua
    fill README.md.in README.md
    fill qud_vitals.pc.in lib/pkgconfig/qud_vitals.pc
    fill config.cmake lib/cmake/qud_vitals/qud_vitals-config.cmake
    fill config-version.cmake.in lib/cmake/qud_vitals/qud_vitals-config-version.cmake
}

add_wasm_files() {
    fill README-wasm32.md.in README.md
    install -m644 -t "$sdk/lib" examples/js/qud_vitals.mjs
    install -Dm644 -t "$sdk/examples/js" examples/js/*.{html,mjs} "$sdk/lib/qud_vitals.wasm"
}

add_command() {
    local command
    command=$(vitals_command "$1")
    install -D -t "$sdk/bin" "$command"
    install -Dm644 -t "$sdk/examples/scenarios" examples/scenarios/*
    cat ffi/sdk/README-command.md >>"$sdk/README.md"
    command_licences "$sdk/licences/vitals" "$1"
}

add_firmware_files() {
    fill README-firmware.md.in README.md
    cat "ffi/sdk/README-$1.md" >>"$sdk/README.md"
    # The pet uses the micro:bit's timer and flash, so other boards get the pilgrim.
    if [ "$1" = thumbv6m ]; then
        install -Dm644 -t "$sdk/examples" examples/firmware/c/*
        install -t "$sdk/examples" examples/firmware/qemu
    else
        install -Dm644 examples/c/main.c "$sdk/examples/pilgrim.c"
    fi
    if [ "$1" = thumbv7em-hf ]; then
        install -m644 -t "$sdk/examples" examples/firmware/c/{start.c,microbit.ld}
    fi
}

# build_sdk PLATFORM
build_sdk() {
    local name=qud-vitals-$version-$1 built pointer_size=8
    local sdk=${work:?}/$name
    [ "$1" != windows-x86 ] || pointer_size=4

    built=$(libraries "$1")
    cp -r "$built" "$sdk"
    install -Dm644 -t "$sdk/include" include/qud_vitals.{h,hpp}
    licences "$sdk/licences"
    add_manual
    case $1 in
        thumb* | riscv*) add_firmware_files "$1" ;;
        wasm32) add_wasm_files ;;
        *) add_desktop_files ;;
    esac
    case $1 in
        linux-x64 | windows-x64) add_command "$1" ;;
    esac
    case $1 in
        windows-*) zip_up "$sdk" "${out:?}/$name.zip" ;;
        *) tar_up "$sdk" "$out/$name.tar.gz" ;;
    esac
}
