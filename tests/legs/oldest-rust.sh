# shellcheck shell=bash disable=SC2034,SC2154
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
about="the library, the C ABI, the vitals command and the generator compile with Rust $oldest"
needs=(apt:gcc "rustc:$oldest")

run() {
    PATH=$QV_TOOLS/rustc-$oldest/bin:$PATH
    [[ $(rustc -V) == "rustc $oldest."* ]] || fail "$(rustc -V) is not Rust $oldest"
    cargo check --quiet --locked --manifest-path "$root/Cargo.toml" --target-dir "$root/target/oldest-rust" \
        --package=qud-vitals-{core,ffi,sim,generate} --lib --bins --examples --features qud-vitals-core/serde
}
