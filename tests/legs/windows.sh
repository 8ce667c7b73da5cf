# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"
# shellcheck source=tests/legs/lib/wine.sh
. "$root/tests/legs/lib/wine.sh"

about="the Windows SDK under wine: its size; from C and C++ with MinGW, and as MSVC links; the vectors; vitals.exe"
needs=("${windows_sdk_needs[@]}" "${wine_needs[@]}" apt:clang apt:cmake apt:g++-mingw-w64-x86-64-win32
    apt:lld apt:llvm apt:make)

is_small() {
    local bytes
    bytes=$(stat -c %s "$1")
    [ "$bytes" -le 100000 ] || fail "${1##*/}: $bytes bytes is more than 100 KB"
    echo "${1##*/}: $bytes bytes"
}

# check_command SDK: it says what the command for Linux says.
check_command() {
    local scenario
    cp "$1/bin/vitals.exe" .
    # Rust takes its random numbers from a DLL of Windows 10 that wine has only after 8.0.
    $mingw-gcc -Wall -Werror -shared "$root/tests/windows/bcryptprimitives.c" -o bcryptprimitives.dll
    for scenario in "$1"/examples/scenarios/*; do
        cp "$scenario" 'my trek é.txt'
        vitals run 'my trek é.txt' >story
        prints story wine vitals.exe run 'my trek é.txt'
    done
    vitals plan --regeneration 4 --sever left-arm --json >plan.json
    prints plan.json wine vitals.exe plan --regeneration 4 --sever left-arm --json
    vitals run 'my trek é.txt' --quiet --plot linux.svg >/dev/null
    wine vitals.exe run 'my trek é.txt' --quiet --plot windows.svg >/dev/null
    cmp linux.svg windows.svg
    wine vitals.exe check --cases 20 --timeout 60 -- ./runner.exe
    must_fail 'absent.txt' wine vitals.exe run absent.txt
}

run() {
    local sdk strict=(-Wall -Wextra -pedantic -Werror)
    sdk=$(sdk windows-x64)
    start_wine

    $mingw-gcc -std=c99 "${strict[@]}" "$root/examples/c/main.c" -I"$sdk/include" -L"$sdk/lib" -lqud_vitals -o pilgrim.exe
    WINEDEBUG=-all,err+module must_fail "qud_vitals.dll" wine pilgrim.exe
    cp "$sdk/bin/qud_vitals.dll" .
    prints "$root/examples/c/expected.txt" windows pilgrim.exe

    $mingw-gcc -std=c99 "${runner_options[@]}" "${runner_sources[@]}" -I"$sdk/include" -L"$sdk/lib" -lqud_vitals \
        -o runner.exe
    conforms wine runner.exe
    check_command "$sdk"

    # With windows.h first, whose macros must not disturb the wrapper.
    $mingw-g++ -std=c++17 "${strict[@]}" -static -include windows.h "$root/tests/cpp/wrapper.cpp" \
        -I"$sdk/include" "$sdk/lib/qud_vitals.lib" -o wrapper.exe
    windows wrapper.exe

    cmake_build village "$root/examples/cpp" -DCMAKE_PREFIX_PATH="$sdk" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER=$mingw-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
    rm qud_vitals.dll
    prints "$root/examples/cpp/expected.txt" windows village/village.exe
    must_fail "No component 'static'" cmake -S "$root/tests/cmake" -B no-static -DCMAKE_PREFIX_PATH="$sdk" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc
    must_fail "is this the SDK for Linux?" cmake -S "$root/examples/cpp" -B wrong -DCMAKE_PREFIX_PATH="$sdk"

    # MSVC's ABI and LLVM's stand-in for link.exe, with the import library and with one made from the .def.
    local library status
    clang --target=x86_64-pc-windows-msvc "${strict[@]}" -ffreestanding -I"$sdk/include" \
        -c "$root/tests/windows/msvc.c" -o msvc.obj
    llvm-dlltool -m i386:x86-64 -d "$sdk/lib/qud_vitals.def" -l from-def.lib
    cp "$sdk/bin/qud_vitals.dll" .
    for library in "$sdk/lib/qud_vitals.lib" from-def.lib; do
        lld-link -wx -entry:start -subsystem:console -nodefaultlib msvc.obj "$library" \
            /usr/$mingw/lib/libkernel32.a -out:msvc.exe
        status=0 && wine msvc.exe || status=$?
        [ $status -eq 60 ] || fail "linked with $library, three actions cost $status water, not 60"
    done

    is_small "$sdk/bin/qud_vitals.dll"
    must_fail 'more than 100 KB' is_small "$sdk/bin/vitals.exe"
}
