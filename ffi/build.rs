//! Names the shared library, so that programs find it by name and not by the path it was built at.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        // The ABI only grows, so the name needs no version, and a mod ships one file.
        Ok("linux") => println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libqud_vitals.so"),
        Ok("macos") => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libqud_vitals.dylib"),
        _ => {}
    }
}
