# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the Linux SDK from C: by hand, with pkg-config and with CMake, and the vectors"
needs=("${linux_sdk_needs[@]}" apt:clang apt:cmake apt:make apt:pkgconf)

run() {
    local sdk version strict=(-std=c99 -Wall -Wextra -pedantic -Werror)
    local example=$root/examples/c/main.c expected=$root/examples/c/expected.txt
    sdk=$(sdk linux-x64)
    cp -a "$sdk" "$PWD/my sdk é"
    sdk="$PWD/my sdk é"

    snippets sh "$sdk/README.md" readme
    (cd "$sdk" && prints "$expected" bash -e ../readme/01.sh)
    must_fail "printed something else" prints "$expected" echo

    # pkg-config escapes the space, and xargs undoes that.
    PKG_CONFIG_PATH=$sdk/lib/pkgconfig pkg-config --cflags --libs 'qud_vitals >= 0.2' |
        xargs clang "${strict[@]}" "$example" -o configured
    LD_LIBRARY_PATH=$sdk/lib prints "$expected" ./configured

    cmake_build found "$root/tests/cmake" -DCMAKE_PREFIX_PATH="$sdk" -DVERSION=0.2
    prints "$expected" found/shared
    cmake_build found "$root/tests/cmake" -DVERSION=0.1...0.3
    for version in 0.1 0.1.2 99; do
        must_fail "compatible with requested version \"$version\"" cmake -S "$root/tests/cmake" -B found -DVERSION=$version
    done
    must_fail "No component 'nonsense'" \
        cmake -S "$root/tests/cmake" -B found -DCMAKE_PREFIX_PATH="$sdk" -DVERSION= -DCOMPONENT=nonsense

    gcc -std=c99 "${runner_options[@]}" "${runner_sources[@]}" -I"$sdk/include" -L"$sdk/lib" -lqud_vitals -o runner
    LD_LIBRARY_PATH=$sdk/lib conforms ./runner

    rm -r "$sdk"
    prints "$expected" found/static
    must_fail "libqud_vitals.so: cannot open" found/shared
}
