# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the Windows SDK under wine: from C and C++ with MinGW, through its import library as MSVC links; the vectors"
needs=("${windows_sdk_needs[@]}" apt:clang apt:cmake apt:g++-mingw-w64-x86-64-win32
    apt:lld apt:llvm apt:make apt:wine apt:wine64)

# windows PROGRAM [ARGUMENT...]: runs it, and gives its output Unix line ends.
windows() {
    wine "$@" | tr -d '\r'
}

run() {
    local sdk mingw=x86_64-w64-mingw32 strict=(-Wall -Wextra -pedantic -Werror)
    sdk=$(sdk windows-x64)
    export WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # This stops only the server of the prefix above.
    trap 'wineserver -k || true' EXIT

    $mingw-gcc -std=c99 "${strict[@]}" "$root/examples/c/main.c" -I"$sdk/include" -L"$sdk/lib" -lqud_vitals -o pilgrim.exe
    WINEDEBUG=-all,err+module must_fail "qud_vitals.dll" wine pilgrim.exe
    cp "$sdk/bin/qud_vitals.dll" .
    prints "$root/examples/c/expected.txt" windows pilgrim.exe

    $mingw-gcc -std=c99 "${runner_options[@]}" "${runner_sources[@]}" -I"$sdk/include" -L"$sdk/lib" -lqud_vitals \
        -o runner.exe
    conforms wine runner.exe

    # With windows.h first, whose macros must not disturb the wrapper.
    $mingw-g++ -std=c++17 "${strict[@]}" -static -include windows.h "$root/tests/cpp/wrapper.cpp" \
        -I"$sdk/include" "$sdk/lib/qud_vitals.lib" -o wrapper.exe
    windows wrapper.exe

    cmake_build village "$root/examples/cpp" -DCMAKE_PREFIX_PATH="$sdk" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER=$mingw-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
    rm qud_vitals.dll
    prints "$root/examples/cpp/expected.txt" windows village/village.exe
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
}
