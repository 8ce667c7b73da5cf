# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix sets $root and $scratch, and legs read the rest
# For the legs that play tests/vectors, with the runners in tests/runner.

runner=$root/tests/runner
runner_sources=("$runner"/{protocol,replay,main}.c)
runner_options=(-O1 -Wall -Wextra -Wconversion -pedantic -Werror)

# vitals ARGUMENT...: this checkout's command, built once a run.
vitals() {
    if [ ! -x "$scratch/vitals" ]; then
        cargo build --quiet --locked --manifest-path "$root/Cargo.toml" --package qud-vitals-sim \
            --target-dir "$root/target"
        cp "$root/target/debug/vitals" "$scratch"
    fi
    "$scratch/vitals" "$@"
}

# replays_vectors COMMAND...: given vectors.txt, the command matches every reply in tests/vectors,
# and names the case, the request and the key when one has been tampered with.
replays_vectors() {
    local vectors=$root/tests/vectors output
    cat "$vectors"/{,sets/}*.txt >vectors.txt
    output=$("$@" vectors.txt) || fail "$output"
    [ "${output%$'\r'}" = "$(grep -c '^< ' vectors.txt) replies match" ] || fail "not every vector was played: $output"
    echo "$output"

    sed 's/ water=970608000 / water=970608001 /' "$vectors/1-dice.txt" >vectors.txt
    must_fail "drains roll(60000)\", at \`hit_thistle\`: expected water=970608001 but got water=970608000" \
        "$@" vectors.txt
    sed 's/ turns=3600 / turns=3601 /' "$vectors/sets/turns.txt" >vectors.txt
    must_fail 'expected turns=3601 but got turns=3600' "$@" vectors.txt
    # The last bit of a double.
    sed 's/survival=3ff0000000000000/survival=3ff0000000000001/' "$vectors/9-forecasts.txt" >vectors.txt
    must_fail 'expected survival=3ff0000000000001 but got survival=3ff0000000000000' "$@" vectors.txt
    sed 's/chance=3fe8000000000000/chance=3fe8000000000001/' "$vectors/sets/odds.txt" >vectors.txt
    must_fail 'expected chance=3fe8000000000001 but got chance=3fe8000000000000' "$@" vectors.txt
}

# conforms COMMAND...: the same, and without a file it passes `vitals check` with every set.
conforms() {
    replays_vectors "$@"
    vitals check --cases 200 --timeout 60 -- "$@" | tee verdict
    if grep '^Left out' verdict; then fail "the runner does not offer every set"; fi
}

# cross_library TARGET PROFILE [CRATE_TYPE [OPTION...]]: builds the library, and prints its folder.
cross_library() {
    "$root/ffi/cargo-for" "$1" rustc --quiet --locked --manifest-path "$root/Cargo.toml" --package qud-vitals-ffi \
        --target-dir "$root/target/cross" --profile "$2" --crate-type "${3:-staticlib}" "${@:4}"
    echo "$root/target/cross/$1/$2"
}

# conforms_on_linux ARCHITECTURE EMULATOR [LIBRARY]
conforms_on_linux() {
    local library=${3:-}
    [ "$library" ] || library=$(cross_library "$1-unknown-linux-gnu" release staticlib --features prove-no-panic)/libqud_vitals.a
    "$1-linux-gnu-gcc" -std=c99 "${runner_options[@]}" -I"$root/include" "${runner_sources[@]}" \
        "$library" -Wl,--gc-sections,-rpath,"${library%/*}" -o runner
    conforms "$2" -L "/usr/$1-linux-gnu" ./runner
}
