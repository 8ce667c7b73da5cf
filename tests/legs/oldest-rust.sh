# shellcheck shell=bash disable=SC2034,SC2154
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
about="the library, the C ABI, the vitals command and the generator compile with Rust $oldest; so do the oldest dependencies"
needs=(apt:gcc apt:jq "rustc:$oldest")

# Checks a user's crate that pins each of the library's dependencies to the lowest version that the library allows.
check_oldest_dependencies() {
    touch user.rs
    cat >Cargo.toml <<END
[workspace]
[package]
name = "user"
edition = "2024"
[lib]
path = "user.rs"
[dependencies]
qud-vitals-core = { path = "$root/core", features = ["serde"] }
END
    cargo metadata --no-deps --format-version 1 --manifest-path "$root/Cargo.toml" | jq -r '
        .packages[] | select(.name == "qud-vitals-core").dependencies[] | select(.kind == null)
        | (.req[1:] + ".0.0" | split(".")[:3] | join(".")) as $lowest
        | "\(.name) = { version = \"=\($lowest)\", default-features = false }"' >>Cargo.toml
    cargo check --quiet --target-dir "$root/target/oldest-rust"
}

run() {
    PATH=$QV_TOOLS/rustc-$oldest/bin:$PATH
    [[ $(rustc -V) == "rustc $oldest."* ]] || fail "$(rustc -V) is not Rust $oldest"
    cargo check --quiet --locked --manifest-path "$root/Cargo.toml" --target-dir "$root/target/oldest-rust" \
        --package=qud-vitals-{core,ffi,sim,generate} --lib --bins --examples --features qud-vitals-core/serde
    check_oldest_dependencies
}
