# shellcheck shell=bash disable=SC2034,SC2154
about="the benchmark's instruction counts, as ratios to its C baseline, with no clock"
needs=(apt:gcc apt:libc6-dev apt:valgrind)

# count WORDS: for the rows whose names hold those words.
count() {
    cargo bench --quiet --locked --manifest-path "$root/Cargo.toml" --package qud-vitals-tests --bench speed -- \
        --instructions "$1"
}

run() {
    count ''

    # A library that does its work twice.
    cat >twice.h <<'END'
#include <qud_vitals.h>
#define qv_creature_turn(it, ...) (qv_creature_turn((QvCreature[]){*(it)}, __VA_ARGS__), qv_creature_turn(it, __VA_ARGS__))
END
    printf '#!/bin/sh\nexec cc -D_POSIX_C_SOURCE=200809L -include "%s/twice.h" "$@"\n' "$PWD" >twice-cc
    chmod +x twice-cc
    CC=$PWD/twice-cc must_fail 'over its limit' count 'a steady drinker'
}
