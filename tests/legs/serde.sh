# shellcheck shell=bash disable=SC2034,SC2154
about='the serde feature builds into a Cortex-M0 library that has no allocator'
needs=(rust:thumbv6m-none-eabi)

# build FEATURES
build() {
    cargo build --quiet --target thumbv6m-none-eabi --target-dir "$root/target/serde" --features "$1"
}

run() {
    cp "$root/Cargo.lock" .
    cat >Cargo.toml <<END
[workspace]
[package]
name = "device"
edition = "2024"
[lib]
path = "device.rs"
crate-type = ["staticlib"]
[dependencies]
postcard = { version = "1", default-features = false }
qud-vitals-core = { path = "$root/core", features = ["serde"] }
END
    cat >device.rs <<'END'
#![no_std]
use qud_vitals_core::{Command, Creature, Rules};

#[unsafe(no_mangle)]
pub fn answer(request: &[u8], reply: &mut [u8]) -> postcard::Result<usize> {
    let (mut creature, rules, command): (Creature, Rules, Command) = postcard::from_bytes(request)?;
    let report = creature.apply(&rules, command);
    postcard::to_slice(&(creature, report), reply).map(|used| used.len())
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
END
    build ''
    must_fail 'no global memory allocator' build postcard/alloc
}
