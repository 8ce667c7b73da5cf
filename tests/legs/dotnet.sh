# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the NuGet package from a local feed, and the SDK's C# file, under .NET: the checks of Mono; JSON saves; the survival game; net472"
needs=("${package_needs[@]}" apt:mono-devel)

# Only .NET takes native libraries from a package by itself, so the other frameworks are checked here. The tests do not
# download reference assemblies, and use those of Mono and of the .NET SDK instead.
check_other_frameworks() {
    local sdk
    sdk=$(dotnet --list-sdks | tail -1 | sed -E 's|(\S+) \[(.*)]|\2/\1|')
    build_consumer 'net472 é' -p:Framework=net472 -p:AutomaticallyUseReferenceAssemblyPackages=false \
        -p:FrameworkPathOverride=/usr/lib/mono/4.7.2-api -p:Standard=/usr/lib/mono/4.7.2-api/Facades/netstandard.dll
    diff -r api/runtimes 'net472 é/runtimes'
    mono 'net472 é/Consumer.exe'
    rm -r 'net472 é/runtimes/linux-x64'
    must_fail 'Cannot load' mono 'net472 é/Consumer.exe'

    build_consumer standard -p:Framework=netstandard2.0 -p:OutputType=Library -p:CopyLocalLockFileAssemblies=true \
        -p:DisableImplicitFrameworkReferences=true -p:Standard="$sdk/ref/netstandard.dll"
    diff -r api/runtimes standard/runtimes
    compile standard/Unsupported.exe -r:standard/QudVitals.dll "$root/tests/csharp/loading/Unsupported.cs"
    must_fail 'Store the bytes that Save returns' dotnet standard/Unsupported.exe
}

# check_json FOLDER [OPTION...]: saves go through Json.NET and System.Text.Json.
check_json() {
    cp -r "$root/tests/csharp/json" "$1"
    cp "$root/tests/csharp/api/Expect.cs" "$1"
    build_on_package "$1" "$1/out" "${@:2}"
    (cd "$1" && dotnet out/Json.dll)
}

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=dotnet sdk
    sdk=$(sdk linux-x64)

    build_consumer api
    [ -f api/runtimes/win-x64/native/qud_vitals.dll ] || fail "the package brought no library for Windows"
    dotnet api/Consumer.dll
    mkdir vectors
    cp api/QudVitals.dll api/runtimes/linux-x64/native/libqud_vitals.so vectors
    compile vectors/Runner.exe -r:vectors/QudVitals.dll "$runner"/*.cs
    conforms dotnet vectors/Runner.exe

    check_json json
    # The SDK's file gives no warning with nullable types on, and needs no set-up either.
    LD_LIBRARY_PATH=$sdk/lib check_json json-source -p:Source="$sdk/csharp/QudVitals.cs"
    cp -r "$root/examples/csharp/survival" .
    build_on_package survival survival/out
    (cd survival && prints "$root/tests/csharp/survival.txt" dotnet out/Survival.dll)

    check_other_frameworks
    check_loading "$sdk"
    check_search "$sdk"
    check_example "$sdk"
    check_manual "$sdk"
}
