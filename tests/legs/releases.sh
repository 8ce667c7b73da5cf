# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/releases.sh
. "$root/tests/legs/lib/releases.sh"

about="each release's own Rust, serde, C++, C# and Python tests and examples, against today's crate and wrappers"
needs=("${linux_sdk_needs[@]}" apt:g++ apt:git apt:mono-mcs apt:mono-runtime apt:python3)

# Two kinds of a release's checks are not run: those that compare a wrapper with the whole header of its day, and
# tests/csharp/loading, which is about ABI version numbers.

# leave_out_unpromised LANGUAGE FOLDER PATTERN: edits those files with that language's script in tests/releases.
leave_out_unpromised() {
    find "$2" -name "$3" -exec sed -E -i -f "$root/tests/releases/$1.sed" {} +
}

# rust_tests CORE_FOLDER [CARGO_ARGUMENT...]
rust_tests() {
    cat >"$release/Cargo.toml" <<END
[workspace]
[package]
name = "$release"
edition = "2024"
autotests = false
[lints.rust]
warnings = "allow"
[dev-dependencies]
qud-vitals-core = { path = "$1", features = ["serde"] }
crc32fast = "1"
num-bigint = "0.4"
num-traits = "0.2"
postcard = { version = "1", default-features = false, features = ["alloc"] }
proptest = { version = "1", default-features = false, features = ["std"] }
rand_core = "0.10"
rand_xorshift = "0.5"
serde = { version = "1", features = ["derive"] }
serde_json = "1"
toml = "0.9"
END
    local folder
    for folder in core/tests/mechanics tests/serde; do
        [ -d "$release/$folder" ] || continue
        printf '[[test]]\nname = "%s"\npath = "%s/main.rs"\n' "${folder##*/}" $folder >>"$release/Cargo.toml"
    done
    cp "$root/Cargo.lock" "$release"
    # Today's own tests play the properties at length.
    PROPTEST_CASES=50 cargo test --quiet --manifest-path "$release/Cargo.toml" --target-dir "$root/target" "${@:2}"
}

# cpp_program SOURCE INCLUDE_FOLDER
cpp_program() {
    g++ -std=c++17 -Wall -Wextra -pedantic -Wconversion -Wshadow -Werror -I"$2" "$release/$1" \
        "$sdk/lib/libqud_vitals.a" -o program && ./program
}

# csharp_tests BINDING
csharp_tests() {
    compile Tests.exe "$release"/tests/csharp/api/*.cs "$1" && mono Tests.exe
}

# Tests the package in the current folder.
python_tests() {
    python3 -B -W error -m unittest discover -q -s "$release/tests/python"
}

check_rust() {
    local fields
    leave_out_unpromised rust "$release" '*.rs'
    cp "$root/tests/releases/commands.rs" "$release/core/tests/mechanics"
    # Field::ALL grows, and the tests have figures only for the fields of their day.
    fields=$(grep -c '^#define QV_FIELD_' "$release/include/qud_vitals.h")
    sed -i "s/Field::ALL/Field::ALL.split_at($fields).0/g" "$release"/core/tests/mechanics/*.rs
    rust_tests "$root/core"
}

check_cpp() {
    leave_out_unpromised cpp "$release/tests/cpp" '*.cpp'
    cpp_program tests/cpp/wrapper.cpp "$sdk/include"
    prints "$release/examples/cpp/expected.txt" cpp_program examples/cpp/main.cpp "$sdk/include"
}

check_csharp() {
    leave_out_unpromised csharp "$release/tests/csharp/api" '*.cs'
    csharp_tests "$sdk/csharp/QudVitals.cs"
    prints "$release/tests/csharp/example.txt" "$release/examples/csharp/run" mono "$sdk"
}

check_python() {
    leave_out_unpromised python "$release/tests/python" '*.py'
    python_tests
}

check_release() {
    check_rust
    check_cpp
    check_csharp
    if [ -d "$release/tests/python" ]; then check_python; fi
}

# rename OLD NEW PATH: changes that word in a file, or in every file of a folder.
rename() {
    grep -rlwZ "$1" "$3" | xargs -0 sed -i "s/\b$1\b/$2/g" || fail "$3 has no $1 to rename"
}

# The newest release's tests must see each of these faults in a copy of today's code.
plant_faults() {
    mkdir changed
    cp -r "$root/core" "$sdk/include" "$sdk/csharp" changed
    sed '/^members/d' "$root/Cargo.toml" >changed/Cargo.toml

    rename back_at regrown_at changed/core/src
    must_fail "no method named \`back_at\`" rust_tests "$PWD/changed/core" --test mechanics
    # Rust calls this command HitSalty, so only serde shows the change.
    rename hit_salty hit_brine changed/core/src
    must_fail 'kept::they_open_whole' rust_tests "$PWD/changed/core" --test serde

    rename back_at regrown_at changed/include
    must_fail back_at cpp_program tests/cpp/wrapper.cpp changed/include

    sed 's/Frozen = 32,/Frozen = 16,/' "$sdk/csharp/QudVitals.cs" >Changed.cs
    must_fail 'expected Frozen, and got Asleep' csharp_tests Changed.cs
    # A caller may name an argument.
    rename force insist changed/csharp
    must_fail force csharp_tests changed/csharp/QudVitals.cs

    rename in_actions by_actions qud_vitals
    must_fail "unexpected keyword argument 'in_actions'" python_tests
}

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=mono sdk release
    sdk=$(sdk linux-x64)
    # Mono finds the library beside the program, and Python finds it inside the package.
    cp "$sdk/lib/libqud_vitals.so" .
    cp -r "$root/ffi/python/qud_vitals" .
    cp libqud_vitals.so qud_vitals

    each_release check_release
    plant_faults
}
