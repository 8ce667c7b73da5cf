# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
about="the SDKs' examples in LuaJIT, Node and Chromium: each opens the saves of the others; luacheck, Biome and tsc"
needs=("${linux_sdk_needs[@]}" apt:{chromium,clang,lua-check,luajit} conda:node:nodejs rust:wasm32-unknown-unknown)

# Each in_HOST plays on from a save if it is given one, and leaves the new save in pilgrim.sav.
in_lua() {
    env -C linux/examples/lua luajit main.lua "$@" && mv linux/examples/lua/pilgrim.sav .
}

in_node() {
    node js/main.mjs "$@"
}

in_chromium() {
    node browser.mjs js "$@"
}

# hands_over FROM TO: a save that one host makes opens in the other with the same fingerprint, and plays on alike.
hands_over() {
    "in_$1" >first.txt
    mv pilgrim.sav handed.sav
    "in_$1" "$PWD/handed.sav" >second.txt
    prints second.txt "in_$2" "$PWD/handed.sav"
    sed -n 's/^loaded: /start: /p' first.txt | prints <(head -1 second.txt) cat
    # This is how examples/c/expected.txt ends, at turn 13,392.
    grep -q '^8392 turns later: Quenched, 16.00 HP, 14 drams' second.txt || fail "$1 said: $(cat second.txt)"
}

# Each of these two prints a module's numbers, each after its expression in C.
lua_numbers() {
    env -C linux/lua luajit - <<'END'
local ffi, qv = require("ffi"), require("qud_vitals")
ffi.cdef(qv.declarations)
ffi.cdef(qv.declarations) -- A second mod may declare them again.
for name in qv.declarations:gmatch("} (%w+);") do print("sizeof(" .. name .. ")", ffi.sizeof(name)) end
qv.declarations = nil
for name, value in pairs(qv) do print("QV_" .. name, value) end
END
}

js_numbers() {
    node --input-type=module <<'END'
import * as qv from "./js/qud_vitals.mjs";
for (const [name, value] of Object.entries(qv)) {
  if (typeof value !== "object") console.log(`QV_${name} ${value}`);
  for (const [field, number] of Object.entries(value))
    console.log(field === "sizeof" ? `sizeof(${name}) ${number}` : `offsetof(${name},${field}) ${number}`);
}
END
}

# matches_header LANGUAGE TARGET: the module has every constant, and a C compiler agrees with all of its numbers.
matches_header() {
    "$1_numbers" >numbers
    grep -oP '^#define \KQV_\w+' linux/include/qud_vitals.h | sort | diff - <(grep -oP '^QV_\w+' numbers | sort)
    awk '{ printf "_Static_assert(%s == %s, \"\");\n", $1, $2 }' numbers |
        clang --target="$2" -ffreestanding -include linux/include/qud_vitals.h -fsyntax-only -xc -
}

lint() {
    luacheck --quiet --std luajit --max-line-length 120 linux/examples/lua/main.lua
    luacheck --quiet --std luajit --no-max-line-length linux/lua
    npx biome ci --error-on-warnings js browser.mjs
    npx tsc --noEmit --strict --checkJs --skipLibCheck --target es2023 --module preserve --types node js/main.mjs
}

check_guide() {
    local language
    for language in text lua js; do snippets $language "$root/docs/scripting.md" guide; done
    cp linux/lua/qud_vitals.lua linux/lib/libqud_vitals.so js/qud_vitals.* guide
    prints guide/02.text luajit guide/01.lua
    prints <(echo 30000) env -C guide node --input-type=module <guide/01.js
}

run() {
    local wasm host
    wasm=$(sdk wasm32)
    anonymous "$wasm"
    cp -r "$wasm/examples/js" js
    cmp js/qud_vitals.wasm "$wasm/lib/qud_vitals.wasm"
    cp -r "$(sdk linux-x64)" linux
    # The calculator's lock file pins Biome, tsc and Playwright.
    cp "$root"/examples/calculator/{package.json,package-lock.json,biome.json} "$root/tests/js/browser.mjs" .
    npm ci --no-audit --no-fund --loglevel error
    lint
    matches_header lua x86_64-linux-gnu
    matches_header js wasm32

    check_guide
    echo 'These words are not a save.' >words.txt
    for host in lua node chromium; do
        prints guide/01.text "in_$host"
        must_fail 'not a save' "in_$host" "$PWD/words.txt"
    done
    hands_over lua node
    hands_over node lua
    hands_over lua chromium
    hands_over chromium lua

    sed -i 's/ drams: [0-9]*/ drams: 0/' js/qud_vitals.mjs
    must_fail 'offsetof(QvView,drams)' matches_header js wasm32
    must_fail 'printed something else' hands_over lua node
}
