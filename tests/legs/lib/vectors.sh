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
    local output
    cat "$root"/tests/vectors/*.txt >vectors.txt
    output=$("$@" vectors.txt) || fail "$output"
    [ "${output%$'\r'}" = "$(grep -c '^< ' vectors.txt) replies match" ] || fail "not every vector was played: $output"
    echo "$output"

    notices_change dice water "$@"
    notices_change turns turns "$@"
    # These two change the last bit of a double.
    notices_change forecasts survival "$@"
    notices_change forecasts chance "$@"
}

# notices_change TOPIC KEY COMMAND...: in a copy of the topic's vectors, changes the first value of the key that ends
# in 0 so that it ends in 1. The command must fail there.
notices_change() {
    local complaint
    complaint=$(awk -v key="$2" '
        /^= / { name = substr($0, 3) }
        /^> / { request = substr($0, 3) }
        /^< / && !right && match($0 " ", " " key "=[0-9a-f]*0 ") {
            wrong = right = substr($0, RSTART + 1, RLENGTH - 2)
            sub(/0$/, "1", wrong)
            sub(" " right, " " wrong)
            printf "in the case \"%s\", at `%s`: expected %s but got %s", name, request, wrong, right
        }
        { print >"vectors.txt" }' "$root/tests/vectors/$1.txt")
    [ "$complaint" ] || fail "no value of $2 in $1.txt ends in 0"
    must_fail "$complaint" "${@:3}" vectors.txt
}

# conforms COMMAND...: the command replays the vectors, and without a file it passes `vitals check`.
conforms() {
    replays_vectors "$@"
    vitals check --cases 200 --timeout 60 -- "$@"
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
