# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the partial Python ports, of water alone and of water, healing and turns: vitals check --partial, and planted faults"
needs=(apt:gcc apt:libc6-dev apt:python3)

run() {
    cp "$root"/examples/python-port/*.py .
    snippets text "$root/docs/porting.md" manual
    check_thirst
    check_healing
}

check_thirst() {
    local topic edit
    [ "$(wc -l <thirst.py)" -lt 60 ] || fail "the port is no longer short"
    prints_as_shown thirst.py manual/01.text
    must_fail 'add --partial' vitals check -- python3 thirst.py

    while IFS='|' read -r topic edit; do
        is_caught thirst.py "$edit" "$topic: "
    done <<'END'
levels|s/> bound for/>= bound for/
levels|s/(0, 10_000_000,/(1, 10_000_000,/
levels|s/ 10_000_000, 20_000_000,/ 9_999_999, 20_000_000,/
levels|s/20_000_000, 30_000_000)/20_000_001, 30_000_000)/
levels|s/30_000_000))/30_000_001))/
loss|s/else 5)/else 4)/
loss|s/(3 if/(2 if/
loss|s/\* 66 /* 67 /
loss|s/\* 16 /* 17 /
loss|s/else 1000$/else 2000/
loss|s/return 0 if/return 1000 if/
loss|s/\* 1000 \/\/ \(.*\)/\/\/ \1 * 1000/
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

check_healing() {
    local level without_timer='s/^        tick_timer()/        pass/'
    # The only requests that then play anything are spend, end_turn and turn.
    local only_three='s/\["pass",/["no_pass",/; s/^    match words:/&\n        case ["drink", *_]: return "status=unknown"/'
    prints_as_shown healing.py manual/02.text

    for level in {0..10}; do
        plant healing.py "s/+ bonus)/+ bonus + (level == $level))/; $only_three"
        must_fail "Failed in the case \"regeneration: level $level, " vitals check --partial -- python3 planted.py
        echo "Caught 0.01 HP too much at level $level"
    done
    is_caught healing.py 's/ + modifier("willpower")//' 'healing: '
    is_caught healing.py 's/if me."water".:/if True:/' 'healing: '
    is_caught healing.py 's/range(3))/range(2))/' 'dehydration: '
    is_caught healing.py 's/divmod(me."energy". + /divmod(/' 'turns: '

    # A port may lack the regrowth timer only if it does not claim to have the same generator.
    is_caught healing.py "$without_timer" 'timer: '
    plant healing.py "$without_timer; s/ generator={words}//"
    check_vectors planted.py | tail -1
}

# prints_as_shown PORT SNIPPET: a default check of the port passes, and prints each line that the manual shows.
prints_as_shown() {
    local line
    vitals check --partial -- python3 "$1" | tee verdict
    while read -r line; do
        grep -qFx -- "$line" verdict || fail "docs/porting.md shows a line that the check did not print: $line"
    done < <(grep -vx '\.\.\.' "$2")
}

# check_vectors PORT: the part of a default check that these ports can answer, without its slow random cases.
check_vectors() {
    vitals check --partial --cases 0 --without saves,forecasts -- python3 "$1"
}

# plant PORT EDIT: writes planted.py, a copy of the port with the fault that this sed script makes.
plant() {
    sed "$2" "$1" >planted.py
    if cmp -s planted.py "$1"; then fail "the plant $2 no longer applies"; fi
}

# is_caught PORT EDIT CASE: a case whose name starts so finds that fault.
is_caught() {
    plant "$1" "$2"
    must_fail "Failed in the case \"$3" check_vectors planted.py
    echo "Caught $2"
}
