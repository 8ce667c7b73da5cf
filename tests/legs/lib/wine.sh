# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix sets $scratch, and legs read the rest
# For the legs that run Windows programs.

wine_needs=(apt:gcc-mingw-w64-x86-64-win32 apt:wine apt:wine64)
mingw=x86_64-w64-mingw32

# Makes a prefix, once a run, and keeps its server up until the leg ends.
start_wine() {
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mshtml,winedbg.exe,winemenubuilder.exe=' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    # This stops only the server of the prefix above.
    trap 'wineserver -k || true; wineserver -w' EXIT
    wineserver --persistent
    # With mscoree off, wine does not offer to download Mono. It is on afterwards, because .NET needs it.
    WINEDLLOVERRIDES=mscoree,$WINEDLLOVERRIDES wineboot >wineboot.log 2>&1 || fail "$(cat wineboot.log)"
}

# windows PROGRAM [ARGUMENT...]: runs it, and gives its output Unix line ends.
windows() {
    timeout 300 wine "$@" | tr -d '\r'
}
