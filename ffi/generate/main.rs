//! `cargo regenerate`: writes every file that only repeats `core`'s tables or the ffi crate.
//! `cargo test` fails if one is stale.
//!
//! `cargo regenerate --csharp FOLDER` writes only `QudVitals.cs`, which the packages ship and the checkout does not hold.

mod checkout;
mod cpp;
mod csharp;
mod declarations;
mod ffi;
mod header;
mod manual;
mod names;
mod native;
mod python;
mod runner;
mod scripts;

use checkout::{manual_pages, read, root};
use std::{env, fs, path::Path, process};

fn notice(source: &str) -> String {
    format!("Generated from {source} by `cargo regenerate`. Do not edit.")
}

/// Gives `emit` each file's path and text. The header is made from the ffi crate as it is on disk.
fn generate(mut emit: impl FnMut(&str, String)) {
    let tables = notice("core's tables");
    emit("ffi/src/vocabulary.rs", format!("//! {tables}\n\n{}", ffi::constants()));
    emit("ffi/src/commands.rs", format!("//! {tables}\n\n{}", ffi::commands()));
    emit("tests/runner/vocabulary.h", format!("// {tables}\n\n{}", runner::c()));
    emit("tests/runner/Vocabulary.cs", format!("// {tables}\n\n{}", runner::csharp()));

    let header = header::generate();
    let blocks = [
        ("notice", format!("// {}", notice("ffi/cpp and core's tables"))),
        ("enums", cpp::enums()),
        ("commands", cpp::commands()),
    ];
    emit("include/qud_vitals.hpp", assemble(Path::new("ffi/cpp/frame.hpp"), &blocks));
    for (module, source, text) in [
        ("abi", "the C header", python::abi(&header)),
        ("enums", "core's tables", python::enums()),
        ("tables", "core's tables", python::tables()),
        ("members", "core's tables", python::members()),
    ] {
        emit(&format!("ffi/python/qud_vitals/_{module}.py"), format!("# {}\n{text}", notice(source)));
    }
    let from_header = notice("the C header");
    emit("examples/lua/qud_vitals.lua", format!("-- {from_header}\n{}", scripts::lua(&header)));
    emit("examples/js/qud_vitals.mjs", format!("// {from_header}\n{}", scripts::javascript(&header)));
    emit("include/qud_vitals.h", header);

    for page in manual_pages() {
        emit(&page, manual::fill(&read(&page)));
    }
}

/// The whole C# binding, for the header that is on disk.
fn csharp_binding() -> String {
    let header = read("include/qud_vitals.h");
    let blocks = [
        ("notice", format!("// {}", notice("ffi/csharp/src and core's tables"))),
        ("enums", csharp::enums()),
        ("event order", csharp::event_order()),
        ("bounds", csharp::bounds()),
        ("properties", csharp::properties()),
        ("commands", csharp::commands()),
        ("constants", native::constants(&header)),
        ("functions", native::functions(&header)),
        ("structs", native::structs(&header)),
    ];
    assemble(Path::new("ffi/csharp/src/Frame.cs"), &blocks)
}

/// A source, with each line `//= NAME` replaced by that block, or else by that file beside it.
fn assemble(source: &Path, blocks: &[(&str, String)]) -> String {
    let expand = |line: &str| match line.split_once("//= ") {
        None => format!("{line}\n"),
        Some((margin, name)) => match blocks.iter().find(|block| block.0 == name) {
            Some((_, block)) => names::indent(margin, block),
            None => names::indent(margin, &assemble(&source.with_file_name(name), blocks)),
        },
    };
    read(source).lines().map(expand).collect()
}

fn is_stale(path: &str, fresh: &str) -> bool {
    !fs::read(root().join(path)).is_ok_and(|committed| committed == fresh.as_bytes())
}

fn write_if_stale(path: &str, text: String) {
    if is_stale(path, &text) {
        fs::write(root().join(path), text).unwrap();
        println!("wrote {path}");
    }
}

fn main() {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => generate(write_if_stale),
        [flag, folder] if flag == "--csharp" => {
            let path = Path::new(folder).join("QudVitals.cs");
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(&path, csharp_binding()))
                .unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
        }
        _ => {
            eprintln!("Usage: cargo regenerate [--csharp FOLDER]");
            process::exit(2);
        }
    }
}

#[test]
fn every_generated_file_is_fresh() {
    let mut stale = Vec::new();
    generate(|path, text| stale.extend(is_stale(path, &text).then(|| path.to_owned())));
    assert!(stale.is_empty(), "run `cargo regenerate`, since these are stale: {stale:?}");
}
