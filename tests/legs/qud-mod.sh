# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables

about="the mod's zip, compiled as C# 9 and played in a stand-in for Caves of Qud under Mono: forecasts, recordings, failures"
needs=("${runtimes_needs[@]}" apt:mono-mcs apt:mono-runtime apt:unzip apt:zip conda:dotnet:dotnet-sdk=10)

# The game compiles mods with Roslyn, and runs them on Mono's libraries.
roslyn() {
    local release sdks
    read -r release sdks < <(dotnet --list-sdks | tail -1 | tr -d '[]')
    dotnet "$sdks/$release/Roslyn/bincore/csc.dll" -nologo -langversion:9 -warnaserror -checked \
        -r:/usr/lib/mono/4.5/{mscorlib,System,System.Core,System.Xml}.dll "$@"
}

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local mod="$PWD/Mods é/QudVitals" stand_in=$root/tests/csharp/qud zip vitals
    zip=$(package qud-mod)
    unzip -q "$zip" -d "${mod%/*}"
    jq -e --arg zip "${zip##*/}" '.Version as $version | ($zip | contains("-\($version)-")) and
        keys == ["Author", "Description", "Directories", "ID", "Tags", "Title", "Version"] and
        .Directories == [{Path: "/Scripts/"}]' "$mod/manifest.json" >/dev/null ||
        fail "the manifest lacks a key, the package's version or the Scripts folder"
    [ "$(cd "$mod/runtimes" && echo */native/*)" = "$(echo linux-{arm64,x64}/native/libqud_vitals.so \
        osx/native/libqud_vitals.dylib win-{x64,x86}/native/qud_vitals.dll)" ] || fail "the zip lacks a library"
    if grep -E '\][(:]' "$mod/README.md"; then fail "the README has a link, which may not work inside the zip"; fi

    # A debug build of the command would take over a minute to play all the recordings.
    vitals=$(sdk linux-x64)/bin/vitals
    roslyn -out:Game.exe "$stand_in"/*.cs
    roslyn -target:library -out:Mod.dll -r:Game.exe "$mod"/Scripts/*.cs
    mono Game.exe "$mod" Mod.dll "$vitals"
    # The calculator's tests read this file, so it must stay exactly what the mod writes.
    prints "$stand_in/recording.txt" cat recording.txt

    mkdir moved && cd moved || exit
    roslyn -define:MOVED -out:Game.exe "$stand_in"/*.cs
    mono Game.exe "$mod" ../Mod.dll "$vitals"
}
