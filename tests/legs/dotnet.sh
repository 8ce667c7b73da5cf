# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the NuGet package from a local feed, and the SDK's C# file, under .NET: the same checks as for Mono"
needs=("${package_needs[@]}")

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=dotnet sdk feed
    sdk=$(sdk linux-x64)
    feed=$(dirname "$(package nuget)")

    # The tests make no loader call. A cache of their own keeps an earlier package of this version out.
    cp -r "$root/tests/csharp/api" consumer
    cp "$root/tests/csharp/Consumer.csproj" consumer
    NUGET_PACKAGES=$PWD/cache dotnet build consumer --source "$feed" --output api --disable-build-servers >build.log ||
        fail "$(cat build.log)"
    [ -f api/runtimes/win-x64/native/qud_vitals.dll ] || fail "the package brought no library for Windows"
    dotnet api/Consumer.dll
    mkdir vectors
    cp api/QudVitals.dll api/runtimes/linux-x64/native/libqud_vitals.so vectors
    compile vectors/Runner.exe -r:vectors/QudVitals.dll "$runner"/*.cs
    conforms dotnet vectors/Runner.exe

    check_loading "$sdk"
    check_example "$sdk"
    check_manual "$sdk"
}
