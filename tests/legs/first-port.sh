# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the Python port of water alone: vitals check --partial, and planted faults"
needs=(apt:gcc apt:libc6-dev apt:python3)

run() {
    local port=$root/examples/python-port/thirst.py line
    [ "$(wc -l <"$port")" -lt 60 ] || fail "the port is no longer short"
    vitals check --partial -- python3 "$port" | tee verdict
    snippets text "$root/docs/porting.md" manual
    while read -r line; do
        grep -qFx -- "$line" verdict || fail "docs/porting.md shows a line that the check did not print: $line"
    done < <(grep -vx '\.\.\.' manual/01.text)
    must_fail 'add --partial' vitals check -- python3 "$port"

    while IFS='|' read -r topic edit; do plant "$topic" "$edit"; done <<'END'
levels|s/> bound for/>= bound for/
levels|s/(0, 10_000_000,/(1, 10_000_000,/
levels|s/ 10_000_000, 20_000_000,/ 9_999_999, 20_000_000,/
levels|s/20_000_000, 30_000_000)/20_000_001, 30_000_000)/
levels|s/30_000_000))/30_000_001))/
passive loss|s/else 5)/else 4)/
passive loss|s/(3 if/(2 if/
passive loss|s/\* 66 /* 67 /
passive loss|s/\* 16 /* 17 /
passive loss|s/else 1000$/else 2000/
passive loss|s/return 0 if/return 1000 if/
passive loss|s/\* 1000 \/\/ \(.*\)/\/\/ \1 * 1000/
autodrink|s/<= min(/< min(/
autodrink|s/\* 1000, MAX_WATER - DRAM/* 1000 + 1, MAX_WATER - DRAM/
autodrink|s/MAX_WATER - DRAM/MAX_WATER/
autodrink|s/is_due = me."autodrink". and/is_due =/
autodrink|s/ and not me."frozen".//
autodrink|s/"drams"\] - 1/"drams"]/
drinking|s/> MAX_WATER:/>= MAX_WATER:/
drinking|s/if me."frozen". or /if /
END
}

# plant SECTION EDIT: the cases of that section of the Thirst page find the fault that this sed script makes.
plant() {
    sed "$2" "$port" >planted.py
    if cmp -s planted.py "$port"; then fail "the plant $2 no longer applies"; fi
    must_fail "Failed in the case \"Thirst, $1: " \
        vitals check --partial --cases 0 --without saves,forecasts,turns,rates,hosting -- python3 planted.py
    echo "Caught $2"
}
