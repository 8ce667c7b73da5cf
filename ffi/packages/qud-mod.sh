# shellcheck shell=bash disable=SC2154 # ffi/package sets these variables
# The mod for Caves of Qud, as a zip that unpacks into the game's Mods folder.

mod=$work/QudVitals
runtimes "$mod"
licences "$mod/licences"
install -Dm644 -t "$mod/Scripts" examples/qud-mod/Scripts/*
cargo regenerate --csharp "$mod/Scripts"
sed "s/@VERSION@/$version/" examples/qud-mod/manifest.json >"$mod/manifest.json"
# The README is the manual's page. The other pages are not in the zip, so each link becomes plain text.
sed -E 's/\[([^]]*)\]\([^)]*\)/\1/g' docs/qud-mod.md >"$mod/README.md"
zip_up "$mod" "$out/qud-vitals-$version-qud-mod.zip"
