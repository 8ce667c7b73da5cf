# shellcheck shell=bash disable=SC2154 # ffi/package sets these variables
# qud-vitals-calculator.html, and a .zip of it with the licences of what is in it. The page's path has no version in it,
# because a browser may keep the user's drafts under that path.

folder=$work/qud-vitals-calculator
compile wasm32-unknown-unknown --profile page --package qud-vitals-calculator -- -Dwarnings
licences "$folder/licences" qud-vitals-calculator

export ENGINE=$build/wasm32-unknown-unknown/page/qud_vitals_calculator.wasm
cd examples/calculator || exit
npm ci --no-audit --no-fund --loglevel error
npm run --silent build -- --outDir "$work/page" --emptyOutDir --logLevel warn
npm ls --all --omit dev --parseable | tail -n +2 | while read -r module; do
    install -Dm644 -t "$folder/licences/third-party/${module##*/node_modules/}" "$module/LICENSE"
done

install -m644 "$work/page/index.html" "$folder/calculator.html"
cp "$folder/calculator.html" "$out/${folder##*/}.html"
zip_up "$folder" "$out/${folder##*/}-$version.zip"
