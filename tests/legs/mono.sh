# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the SDK's C# file under Mono: its API, the vectors, loading, example and manual"
needs=("${linux_sdk_needs[@]}" apt:mono-mcs apt:mono-runtime)

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=mono sdk
    sdk=$(sdk linux-x64)

    # With no loader call, the library is found beside the program.
    mkdir api
    compile api/QudVitals.dll -doc:api/QudVitals.xml -checked "$sdk/csharp/QudVitals.cs"
    compile api/Tests.exe -r:api/QudVitals.dll "$root"/tests/csharp/api/*.cs
    cp "$sdk/lib/libqud_vitals.so" api
    mono api/Tests.exe
    compile api/Runner.exe -r:api/QudVitals.dll "$runner"/*.cs
    conforms mono api/Runner.exe

    check_loading "$sdk"
    check_search "$sdk"
    check_example "$sdk"
    check_manual "$sdk"

    snippets csharp "$root/docs/install.md" port
    echo "using System; using QudVitalsPort; static class Port { static void Main() { $(cat port/01.cs)"$'\n}}' >Port.cs
    compile Port.exe Port.cs "$root/examples/csharp-port/QudVitalsPort.cs"
    prints <(sed -n '$s|.*// ||p' port/01.cs) mono Port.exe
}
