# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the calculator from disk in Chromium and Firefox, against the vitals command; axe-core, Biome and tsc'
needs=(
    apt:chromium apt:firefox-esr apt:jq apt:unzip apt:util-linux apt:zip
    conda:geckodriver:geckodriver conda:node:nodejs rust:wasm32-unknown-unknown
)

npm_run() {
    npm run --silent --prefix "$root/examples/calculator" "$1" -- "${@:2}"
}

run() {
    package calculator >built
    unzip -q "$(grep '\.zip$' built)"
    local folder=$PWD/qud-vitals-calculator
    export PAGE=$folder/calculator.html VITALS=$scratch/vitals
    cmp "$PAGE" "$(grep '/qud-vitals-calculator\.html$' built)"
    ls "$folder"/licences/third-party/{clap,@codemirror/view}/LICENSE* >/dev/null
    ! grep -q '"resolved"' "$root/examples/calculator/package-lock.json" || fail "package-lock.json names a registry"

    vitals --version >/dev/null
    npm_run lint
    npm_run test

    printf '#!/bin/sh\nexec "%s" "$@" --willpower 30\n' "$VITALS" >other-vitals
    chmod +x other-vitals
    VITALS=$PWD/other-vitals must_fail turns_to_heal npm_run test --grep 'numbers and sentences'
    { cat "$PAGE" && echo '<img src="stray.png">'; } >needy.html
    PAGE=$PWD/needy.html must_fail stray.png npm_run test --grep 'the dead'
    # This page takes a link that names no rules to mean overhaul.
    { cat "$PAGE" && echo '<script>if (!/rules=/.test(location.hash)) location.hash += "&rules=overhaul"</script>'; } >forgetful.html
    PAGE=$PWD/forgetful.html must_fail '"rules":"overhaul"' npm_run test --grep 'keep their meaning'
}
