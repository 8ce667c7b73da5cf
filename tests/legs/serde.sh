# shellcheck shell=bash disable=SC2034,SC2154
about='the serde feature builds into a Cortex-M0 library that has no allocator'
needs=(rust:thumbv6m-none-eabi)

# build FEATURES
build() {
    "$root/ffi/cargo-for" thumbv6m-none-eabi build --quiet --target-dir "$root/target/serde" --features "$1"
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
    # If the target is built from source, the alloc crate is missing. If it is installed, an allocator is missing.
    local lack="can't find crate for \`alloc\`"
    [ ! -d "$(rustc --print target-libdir --target thumbv6m-none-eabi)" ] || lack='no global memory allocator'
    must_fail "$lack" build postcard/alloc
}
