# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the mod's zip, compiled at launch as C# 9 by a stand-in for Caves of Qud under Mono: forecasts, recordings, failures"
needs=("${runtimes_needs[@]}" apt:mono-mcs apt:mono-runtime apt:unzip apt:zip conda:dotnet:dotnet-sdk=10)

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local mod="$PWD/Mods é/QudVitals" zip release sdks roslyn names
    zip=$(package qud-mod)
    unzip -q "$zip" -d "${mod%/*}"
    jq -e --arg zip "${zip##*/}" '.Version as $version | ($zip | contains("-\($version)-")) and
        keys == ["Author", "Description", "ID", "Tags", "Title", "Version"]' "$mod/manifest.json" >/dev/null ||
        fail "the manifest lacks a key, or the package's version"
    [ "$(cd "$mod/runtimes" && echo */native/*)" = "$(echo linux-{arm64,x64}/native/libqud_vitals.so \
        osx/native/libqud_vitals.dylib win-{x64,x86}/native/qud_vitals.dll)" ] || fail "the zip lacks a library"
    vitals --version >/dev/null

    # Roslyn, as in the game, but against Mono's libraries.
    read -r release sdks < <(dotnet --list-sdks | tail -1 | tr -d '[]')
    roslyn=$sdks/$release/Roslyn/bincore/csc.dll
    printf '%s\n' -nologo -langversion:9 -warnaserror -checked -r:/usr/lib/mono/4.5/{mscorlib,System,System.Core}.dll >options
    for names in ALL BARE LACKING; do
        mkdir "$names"
        dotnet "$roslyn" @options -define:"$names" -out:"$names/Game.exe" "$root"/tests/csharp/qud/*.cs
        (cd "$names" && mono Game.exe "$mod" "$scratch/vitals" "$mod/README.md" dotnet "\"$roslyn\" @../options")
    done
}
