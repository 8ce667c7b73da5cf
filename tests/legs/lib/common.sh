# shellcheck shell=bash
# Helpers for legs. tests/matrix sets $root, the checkout, and $scratch, a folder that lasts one run.

fail() {
    echo "error: $*" >&2
    exit 1
}

# must_fail TEXT COMMAND...: shows that a check can fail, and for the right reason.
must_fail() {
    local text=$1 output
    shift
    if output=$("$@" 2>&1); then fail "'$*' should have failed"; fi
    [[ $output == *"$text"* ]] || fail "'$*' failed without saying '$text': $output"
}

# prints FILE COMMAND...: the command succeeds, and its output is that file.
prints() {
    local expected=$1
    shift
    "$@" | diff -u "$expected" - >&2 || fail "'$*' failed, or printed something else than $expected"
}

# cmake_build FOLDER SOURCE [OPTION...]: configures and builds, in silence unless that fails.
cmake_build() {
    { cmake -B "$1" -S "${@:2}" && cmake --build "$1"; } >"$1.log" 2>&1 || fail "building $2: $(cat "$1.log")"
}

# shellcheck source=ffi/sdk/tools.sh
. "${root:?}/ffi/sdk/tools.sh"

# What `sdk PLATFORM` needs; a package with every desktop library; and the NuGet package with the two main SDKs.
# shellcheck disable=SC2034,SC2207 # legs read these, and no need holds a space
{
    linux_sdk_needs=($(needs_of linux-x64))
    arm64_sdk_needs=($(needs_of linux-arm64))
    windows_sdk_needs=($(needs_of windows-x64) apt:unzip)
    windows_x86_sdk_needs=($(needs_of windows-x86) apt:unzip)
    runtimes_needs=($(needs_of qud-mod) apt:unzip)
    package_needs=($(needs_of nuget python) apt:unzip)
}

# package NAME: has ffi/package build it, once a run, and copies it to $scratch/dist, where no
# other run replaces it. Prints the path of each file's copy.
package() {
    local record=${scratch:?}/built/$1 files file
    if [ ! -e "$record" ]; then
        mkdir -p "$scratch/built" "$scratch/dist"
        files=$("${root:?}/ffi/package" "$1") || fail "ffi/package $1 failed"
        for file in $files; do cp "$root/$file" "$scratch/dist" && echo "$scratch/dist/${file##*/}"; done >"$record"
    fi
    cat "$record"
}

# sdk PLATFORM: prints the folder of an unpacked SDK, which legs share and so must not change.
sdk() {
    local archive folder=$scratch/sdk/$1
    archive=$(package "$1")
    if [ ! -d "$folder" ]; then
        mkdir -p "$folder"
        case $archive in
            *.zip) unzip -q "$archive" -d "$folder" ;;
            *) tar -xzf "$archive" -C "$folder" ;;
        esac
    fi
    echo "$folder"/qud-vitals-*
}

# snippets LANGUAGE FILE.md FOLDER: writes each block fenced as that language to FOLDER/01.EXT,
# 02.EXT and so on, and fails if there is none. EXT is the language, or cs for csharp.
snippets() {
    mkdir -p "$3"
    awk -v fence='```'"$1" -v folder="$3" -v extension="${1/#csharp/cs}" '
        file && $0 == "```" { close(file); file = "" }
        file { print >file }
        $0 == fence { file = sprintf("%s/%02d.%s", folder, ++count, extension) }
        END { exit !count }' "$2" || fail "$2 has no $1 block"
}

# functions_in HEADER
functions_in() {
    grep -v '^ *//' "$1" | grep -oP '\bqv_\w+(?=\()' | sort
}

# snapshot FOLDER: the checkout as it stands, committed or not, as a repository of its own.
snapshot() {
    mkdir "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=matrix -c user.email= -c commit.gpgsign=false commit -qm snapshot
}

# anonymous FOLDER: nothing in it names a folder of this machine.
anonymous() {
    local path
    for path in "$root" "$HOME" "$QV_TOOLS" "${CARGO_HOME:-$HOME}" "$(rustc --print sysroot)"; do
        if grep -rlF "$path/" "$1"; then fail "the files above name $path"; fi
    done
}

# rust_lld FLAVOR ARGUMENT...: the linker that comes with Rust, which also writes the formats of Windows and macOS.
rust_lld() {
    "$(rustc --print target-libdir)/../bin/rust-lld" -flavor "$@"
}
