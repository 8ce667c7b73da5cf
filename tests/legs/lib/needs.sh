# shellcheck shell=bash
# What legs need, and how to install it. A need is one of:
#   apt:PACKAGE          a Debian package
#   apt:COMMAND:PACKAGE  a command, or a file's full path, from that Debian package if it is not there
#   conda:COMMAND:SPEC   a command, from that conda-forge package if it is not on the PATH
#   rust:TARGET          a Rust target, or rust-src to build its standard library from
#   rustc:VERSION        another release of Rust, from conda-forge
#   python:VERSION       that release of Python, from conda-forge
#   windows:SPEC         a conda-forge package for Windows, in the folder windows-SPEC
# What does not come from Debian goes under $QV_TOOLS.

export QV_TOOLS=${QV_TOOLS:-$HOME/.cache/qud-vitals}
PATH=$PATH:$QV_TOOLS/conda/bin:$QV_TOOLS/conda/lib/dotnet
rust_copy=$QV_TOOLS/rust-src-$(rustc -V | cut -d' ' -f2)

has_need() {
    local kind name source
    IFS=: read -r kind name source <<<"$1"
    case $kind${source:+-command} in
        *-command) command -v "$name" >/dev/null || [[ $name == /* && -e $name ]] ;;
        apt) [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] ;;
        rust)
            [ -d "$(rustc --print target-libdir --target "$name")" ] ||
                [ -d "$(rustc --print sysroot)/lib/rustlib/src" ] || [ -x "$rust_copy/bin/rustc" ]
            ;;
        rustc) [ -x "$QV_TOOLS/rustc-$name/bin/cargo" ] ;;
        python) [ -x "$QV_TOOLS/python-$name/bin/python" ] ;;
        windows) compgen -G "$QV_TOOLS/windows-$name/conda-meta/*.json" >/dev/null ;;
        *) return 1 ;;
    esac
}

missing_needs() {
    local need
    for need; do has_need "$need" || echo "$need"; done | sort -u
}

install_needs() {
    local need debian=() conda=() source='' as_root=()
    for need in $(missing_needs "$@"); do
        case $need in
            apt:*) debian+=("${need##*:}") ;;
            conda:*) conda+=("${need##*:}") ;;
            rust:*) source=yes ;;
            rustc:*) conda_install "$QV_TOOLS/${need/:/-}" --no-deps {rust,"rust-std-$(rustc --print host-tuple)"}="${need#*:}" ;;
            python:*) conda_install "$QV_TOOLS/${need/:/-}" "${need/:/=}" ;;
            windows:*) conda_install "$QV_TOOLS/${need/:/-}" --no-deps --platform win-64 "${need#*:}" ;;
        esac
    done
    if [ ${#debian[@]} -gt 0 ]; then
        [ "$(id -u)" -eq 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${debian[@]}" >/dev/null
    fi
    [ ${#conda[@]} -eq 0 ] || conda_install "$QV_TOOLS/conda" "${conda[@]}"
    if [ -n "$source" ]; then
        # A compiler looks for rust-src in its own folder, so a copy of ours goes beside it.
        conda_install "$rust_copy" --no-deps "rust-src=${rust_copy##*-}"
        cp -a "$(rustc --print sysroot)"/{lib,bin} "$rust_copy"
    fi
}

# conda_install FOLDER ARGUMENT...
conda_install() {
    local folder=$1 verb=create
    shift
    command -v micromamba >/dev/null || { echo "installing $* takes micromamba, which is not on the PATH" >&2 && return 1; }
    [ ! -d "$folder/conda-meta" ] || verb=install
    micromamba "$verb" -y -q -p "$folder" -c conda-forge "$@"
}
