# shellcheck shell=bash disable=SC2154 # ffi/package sets these variables
# QudVitals.VERSION.nupkg, with every desktop library.

runtimes "$work"
licences "$work"
libraries=()
for file in "$work"/runtimes/*/native/*; do libraries+=("$(basename "${file%/native/*}")=$file"); done
ffi/csharp/pack "$out" "${libraries[@]}" "notices=$work/third-party" >/dev/null
