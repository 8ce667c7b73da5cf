# shellcheck shell=bash
# What the mono and dotnet legs and the C# benchmark share. They set $runtime to mono or dotnet.

export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

# compile OUTPUT ARGUMENT...: builds a .exe or a .dll as C# 7.2, with the runtime's own compiler.
compile() {
    local output=$1 options=(-nologo -langversion:7.2 -warnaserror -optimize "-out:$1") release sdks file
    shift
    [[ $output == *.exe ]] || options+=(-target:library)
    if [ "${runtime:?}" = mono ]; then
        mcs "${options[@]}" "$@"
        return
    fi
    read -r release sdks < <(dotnet --list-sdks | tail -1 | tr -d '[]')
    for file in "$sdks/../packs/Microsoft.NETCore.App.Ref/${release%%.*}".*/ref/*/*.dll; do options+=("-r:$file"); done
    dotnet "$sdks/$release/Roslyn/bincore/csc.dll" "${options[@]}" "$@"
    printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s.0.0"}}}\n' \
        "${release%%.*}" >"${output%.*}.runtimeconfig.json"
}

# check_loading SDK: bad libraries are explained, and two mods each get their own good one.
check_loading() (
    sdk=$1 mods='Mods é 水' name=libqud_vitals.so
    mkdir -p loading/"$mods"/{good,text,32-bit,older,hollow,newer}
    cd loading || exit
    install -D -t "$mods/good/runtimes/linux-x64/native" "$sdk/lib/$name"
    cp "$sdk/include/qud_vitals.h" "$mods/text/$name"
    # The fifth byte of an ELF file is its word size.
    { printf '\177ELF\001' && tail -c +6 "$sdk/lib/$name"; } >"$mods/32-bit/$name"
    cp "$mods/32-bit/$name" "$mods/good" # The one under runtimes comes first.
    # library FOLDER ABI ARGUMENT...
    library() {
        echo "unsigned qv_abi_version(void) { return $2; }" >abi.c
        cc -shared -fPIC -Wl,-soname,$name -o "$mods/$1/$name" abi.c "${@:3}"
    }
    library older 3
    library hollow 4
    library newer 5 -Wl,--allow-multiple-definition,--undefined=qv_creature_turn "$sdk/lib/libqud_vitals.a"
    compile_loading_tests "$sdk"
    "$runtime" Loading.exe
)

# compile_loading_tests SDK
compile_loading_tests() {
    compile OtherMod.dll "${root:?}/tests/csharp/loading/OtherMod.cs" "$1/csharp/QudVitals.cs"
    compile Loading.exe -r:OtherMod.dll -nowarn:436 "$root"/tests/csharp/{api/Expect,loading/LoadingTests}.cs \
        "$1/csharp/QudVitals.cs"
}

# check_search SDK: with no call to Load, the library is found wherever DllImport would find it.
check_search() (
    mkdir -p search/{game,mod,'Plugins é'}
    cd search || exit
    cp "$1/lib/libqud_vitals.so" 'Plugins é'
    compile mod/Mod.dll "$1/csharp/QudVitals.cs"
    compile game/Plugin.exe "$root/tests/csharp/loading/Plugin.cs"
    must_fail 'Cannot load libqud_vitals.so' "$runtime" game/Plugin.exe mod/Mod.dll
    LD_LIBRARY_PATH="$PWD/Plugins é" prints <(echo True) "$runtime" game/Plugin.exe mod/Mod.dll
    [ "$runtime" = mono ] || return 0
    # An engine that embeds Mono can map the library's name to any file.
    mv 'Plugins é/libqud_vitals.so' renamed.so
    sed "s|<configuration>|&<dllmap dll=\"qud_vitals\" target=\"$PWD/renamed.so\"/>|" /etc/mono/config >config
    prints <(echo True) mono --config config game/Plugin.exe mod/Mod.dll
)

# build_on_package PROJECT FOLDER [OPTION...]: builds the project in one folder into the other, with the NuGet package.
# A cache of its own keeps an earlier package of this version out.
build_on_package() {
    local file
    file=$(package nuget)
    NUGET_PACKAGES="$PWD/cache é" dotnet build "$1" --source "${file%/*}" --disable-build-servers --output "${@:2}" \
        >build.log || fail "$(cat build.log)"
}

# build_consumer FOLDER [OPTION...]: builds the API tests, which make no loader call, on the NuGet package.
build_consumer() {
    local project
    project=$(mktemp -d -p .)
    cp "$root"/tests/csharp/{api/*,Consumer.csproj} "$project"
    build_on_package "$project" "$@"
}

# check_example SDK: the mod tells the expected story, and the same one whether or not the game is restarted.
check_example() {
    local story=$root/tests/csharp/example.txt
    cp -r "$root/examples/csharp" example
    example/run "$runtime" "$1" | diff -u "$story" -
    example/run "$runtime" "$1" 200 1000 >longer
    sed '/^turn 200/q' longer | diff -u <(grep -v '^turn 42: saved' "$story") -
    grep -qx 'turn 1140: You are Dehydrated!' longer || fail "the example does not run dry as it should: $(cat longer)"
}

# check_manual SDK: docs/csharp.md prints what it says. Its snippets are one method, in order.
check_manual() (
    snippets csharp "$root/docs/csharp.md" manual/code
    snippets text "$root/docs/csharp.md" manual/printed
    cd manual || exit
    {
        echo 'using System; using System.Collections.Generic; using QudVitals;'
        echo 'static class Manual { static void Main(string[] arguments) { string modFolder = arguments[0];'
        cat code/*
        echo '} }'
    } >Manual.cs
    compile Manual.exe Manual.cs "$1/csharp/QudVitals.cs"
    LC_ALL=C "$runtime" Manual.exe "$1/lib" | diff -u <(cat printed/*) -
)
