# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the Linux SDK's C++ wrapper under g++ and clang++: its tests, the example and the manual; the vectors"
needs=("${linux_sdk_needs[@]}" apt:clang apt:cmake apt:g++ apt:libx11-dev apt:make)

# rejects TEXT STATEMENT: both compilers turn the statement down.
rejects() {
    local compiler
    echo "#include <qud_vitals.hpp>
        void f([[maybe_unused]] qv::Creature &c, [[maybe_unused]] const qv::Rules &rules) { $2; }" >mistake.cpp
    for compiler in g++ clang++; do must_fail "$1" "$compiler" -std=c++17 "${strict[@]}" -fsyntax-only mistake.cpp; done
}

# macros_of COMPILER ARGUMENT...: what is defined, among the names in host_macros.h and X11's headers.
macros_of() {
    "$@" -I"$sdk/include" -dM -E | grep -wFf <(sed -n 's/^\(#define \w*\).*/\1/p' "$hosts" /usr/include/X11/X{,lib}.h) | sort
}

check_hosts() {
    local compiler hosts=$root/tests/cpp/host_macros.h
    gcc -std=c99 -Wall -Werror -fsyntax-only -include "$hosts" -xc "$sdk/include/qud_vitals.h"
    for compiler in 'g++ -std=c++17' 'clang++ -std=c++20'; do
        $compiler "${strict[@]}" -Wundef "$root/tests/cpp/hosted.cpp" "$library" -o hosted
        ./hosted
        # shellcheck disable=SC2086 # the compiler is two words
        diff <(macros_of $compiler -xc++ "$hosts") <(macros_of $compiler "$root/tests/cpp/hosted.cpp")
    done
    grep -v 'undef check' "$sdk/include/qud_vitals.hpp" >qud_vitals.hpp
    must_fail check g++ -std=c++17 -I. "${strict[@]}" -fsyntax-only "$root/tests/cpp/hosted.cpp"
}

check_old_standard() {
    local compiler
    for compiler in g++ clang++; do
        must_fail 'needs C++17' "$compiler" -std=c++14 "${strict[@]}" -fsyntax-only "$root/examples/cpp/main.cpp"
        [ "$("$compiler" -std=c++14 "${strict[@]}" -fsyntax-only "$root/examples/cpp/main.cpp" 2>&1 | grep -c error:)" = 1 ] ||
            fail "$compiler gives more than one error"
    done
}

run() {
    local sdk strict library name source
    sdk=$(sdk linux-x64)
    library=$sdk/lib/libqud_vitals.a
    strict=(-I"$sdk/include" -Wall -Wextra -pedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror
        -fno-exceptions -fno-rtti)

    "$root/tests/cpp/covers" "$sdk"/include/qud_vitals.{h,hpp}
    for name in qv_creature_heal QV_FLAG_NPC c_.heal_pause; do
        grep -vwF "$name" "$sdk/include/qud_vitals.hpp" >lacking.hpp
        must_fail "lacks $name" "$root/tests/cpp/covers" "$sdk/include/qud_vitals.h" lacking.hpp
    done

    g++ -std=c++17 "${strict[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all \
        "$root/tests/cpp/wrapper.cpp" "$library" -o sanitized
    ./sanitized
    clang++ -std=c++20 "${strict[@]}" -O1 "$root/tests/cpp/wrapper.cpp" "$library" -o optimised
    ./optimised

    g++ -std=c++11 "${runner_options[@]}" -I"$sdk/include" -x c++ "${runner_sources[@]}" -x none "$library" -o runner
    conforms ./runner

    check_hosts
    check_old_standard
    rejects nodiscard 'c.turn(rules)'
    rejects nodiscard 'c.reseed(1)'
    rejects Flag '(void)c.pass(rules, 1, qv::Flag::npc)'
    rejects deleted '(void)c.quaff(rules, [](std::uint32_t sides) { return sides; })'
    rejects deleted '(void)c.drink_milli(rules, 1, [](std::uint32_t sides) { return sides; })'

    cmake_build mixed "$root/tests/cmake" -DCMAKE_PREFIX_PATH="$sdk" -DWITH_CPP=ON
    cmake_build village "$root/examples/cpp" -DCMAKE_PREFIX_PATH="$sdk" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS="${strict[*]:1}"
    prints "$root/examples/cpp/expected.txt" village/village

    snippets cpp "$root/docs/cpp.md" manual
    snippets text "$root/docs/cpp.md" manual
    for source in manual/*.cpp; do
        clang++ -std=c++17 "${strict[@]}" "$source" "$library" -o snippet
        prints "${source%.cpp}.text" ./snippet
    done
}
