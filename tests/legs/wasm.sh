# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases in WebAssembly under node, with no imports'
needs=(apt:clang conda:node:nodejs rust:wasm32-unknown-unknown)

has_no_imports() {
    node --eval '
        const imports = WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(process.argv[1])));
        if (imports.length) throw new Error("it imports " + imports.map(item => item.name));' "$1"
}

# link_runner MODULE ARGUMENT...
link_runner() {
    rust_lld wasm --no-entry --export=answer --export=request_buffer protocol.o -o "$@"
}

run() {
    local folder
    folder=$(cross_library wasm32-unknown-unknown firmware staticlib,cdylib)
    has_no_imports "$folder/qud_vitals.wasm"

    clang --target=wasm32 -ffreestanding -std=c99 "${runner_options[@]}" -I"$root/include" -c "$runner/protocol.c"
    link_runner runner.wasm "$folder/libqud_vitals.a"
    has_no_imports runner.wasm
    conforms node "$runner/wasm.mjs" runner.wasm

    link_runner hollow.wasm --allow-undefined
    must_fail qv_creature_turn has_no_imports hollow.wasm
}
