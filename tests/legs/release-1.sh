# shellcheck shell=bash disable=SC2034,SC2154
about="release 1's own Rust, C++ and C# tests and examples, from git's history, against today's crate and wrappers"
needs=("${linux_sdk_needs[@]}" apt:g++ apt:git apt:mono-mcs apt:mono-runtime)

# Left out of the release's checks, since they compare a wrapper with the whole of its own day's header:
# tests/cpp/covers and tests/csharp/Drift.cs. And tests/csharp/loading, which is about ABI version numbers.

# rust_tests CORE_FOLDER [CARGO_ARGUMENT...]
rust_tests() {
    cat >old/core/Cargo.toml <<END
[workspace]
[package]
name = "release-1"
edition = "2024"
[dev-dependencies]
qud-vitals-core.path = "$1"
crc32fast = "1"
rand_core = "0.10"
rand_xorshift = "0.5"
proptest = { version = "1", default-features = false, features = ["std"] }
END
    cp "$root/Cargo.lock" old/core
    cargo test --quiet --manifest-path old/core/Cargo.toml --target-dir "$root/target/release-1" "${@:2}"
}

# cpp_program SOURCE INCLUDE_FOLDER
cpp_program() {
    g++ -std=c++17 -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -I"$2" "$1" "$sdk/lib/libqud_vitals.a" \
        -o program && ./program
}

# csharp_tests BINDING
csharp_tests() {
    compile Tests.exe old/tests/csharp/api/*.cs "$1" && mono Tests.exe
}

check_rust() {
    # Field::ALL lists the fields of the day, and the tests have figures for the first twelve.
    sed -i 's/Field::ALL/Field::ALL[..12]/' old/core/tests/mechanics/*.rs
    rust_tests "$root/core"

    mkdir changed
    cp -r "$root/core" changed
    sed '/^members/d' "$root/Cargo.toml" >changed/Cargo.toml
    find changed/core/src -name '*.rs' -exec sed -i 's/\breseed\b/seed_again/' {} +
    must_fail "no method named \`reseed\`" rust_tests "$PWD/changed/core" --no-run
}

check_cpp() {
    cpp_program old/tests/cpp/wrapper.cpp "$sdk/include"
    prints old/examples/cpp/expected.txt cpp_program old/examples/cpp/main.cpp "$sdk/include"

    cp -r "$sdk/include" .
    sed -i 's/ heal_centi(/ heal(/' include/qud_vitals.hpp
    must_fail heal_centi cpp_program old/tests/cpp/wrapper.cpp include
}

check_csharp() {
    # The ABI and save versions rise. The rules version has not.
    sed -i 's/"1 1 1", $"{VitalsLibrary.AbiVersion} {VitalsLibrary.SaveVersion} /"1", $"/' \
        old/tests/csharp/api/RuleSetTests.cs
    cp "$sdk/lib/libqud_vitals.so" .
    csharp_tests "$sdk/csharp/QudVitals.cs"
    old/examples/csharp/run mono "$sdk" | diff -u old/tests/csharp/example.txt -

    # A caller may name an argument.
    sed 's/\bforce\b/insist/g' "$sdk/csharp/QudVitals.cs" >Changed.cs
    must_fail force csharp_tests Changed.cs
    sed 's/Frozen = 32,/Frozen = 16,/' "$sdk/csharp/QudVitals.cs" >Changed.cs
    must_fail 'expected Frozen, and got Asleep' csharp_tests Changed.cs
}

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=mono sdk
    release_1 old core/tests {tests,examples}/{cpp,csharp}
    sdk=$(sdk linux-x64)
    check_rust
    check_cpp
    check_csharp
}
