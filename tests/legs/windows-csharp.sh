# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/wine.sh
. "$root/tests/legs/lib/wine.sh"

about="the NuGet package and the SDK's C# file under .NET for Windows, in wine: the API, and loading good and bad DLLs"
needs=("${package_needs[@]}" "${wine_needs[@]}" windows:dotnet-runtime=10)

windows_dotnet() {
    windows "$QV_TOOLS/windows-dotnet-runtime=10/dotnet/dotnet.exe" "$@"
}

# library FOLDER ABI [ARGUMENT...]: a DLL that claims that version.
library() {
    echo "unsigned qv_abi_version(void) { return $2; }" >abi.c
    $mingw-gcc -shared -o "$1/qud_vitals.dll" abi.c "${@:3}"
}

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=dotnet sdk mods='Mods é 水'
    sdk=$(sdk windows-x64)
    unzip -q "$(package nuget)" -d nuget
    start_wine

    # With no loader call, .NET's own search finds the DLL, or says that it is unfit.
    build_consumer "$PWD/my program é"
    windows_dotnet "my program é/Consumer.dll"
    (cd "my program é/runtimes" && cp win-x86/native/qud_vitals.dll win-x64/native)
    must_fail 'Cannot load qud_vitals.dll into this X64 process' windows_dotnet "my program é/Consumer.dll"

    mkdir -p "$mods"/{good,text,32-bit,older,hollow,newer}
    cp -r nuget/runtimes "$mods/good"
    cp nuget/runtimes/win-x86/native/qud_vitals.dll "$mods/good"
    cp nuget/runtimes/win-x86/native/qud_vitals.dll "$mods/32-bit"
    cp "$sdk/include/qud_vitals.h" "$mods/text/qud_vitals.dll"
    library "$mods/older" 3
    library "$mods/hollow" 4
    cp "$sdk/bin/qud_vitals.dll" "$mods/newer/real.dll"
    sed 's/qud_vitals/real/' "$sdk/lib/qud_vitals.def" >real.def
    $mingw-dlltool --input-def real.def --output-lib real.a
    library "$mods/newer" 5 "$sdk/lib/qud_vitals.def" real.a
    compile_loading_tests "$sdk"
    windows_dotnet Loading.exe
}
