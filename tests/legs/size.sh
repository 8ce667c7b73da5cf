# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/firmware.sh
. "$root/tests/legs/lib/firmware.sh"

about='flash, memory and measured stack on a Cortex-M0, with no allocator or floating point'
needs=("${firmware_needs[@]}")

# What a device needs to make a creature, play it and keep it, as the guides teach.
taught=(
    qv_rules_classic qv_creature_{init,set,set_flags,view,save,load,turn,pass,pass_many,follow}
    qv_creature_{drink,hit,hit_thistle,hit_watery,hit_salty,damage,heal,sever,restore_part,restore_limb,attach}
)

# at_most LIMIT WHAT BYTES
at_most() {
    [ "$3" -le "$1" ] || fail "$2: $3 bytes is more than $1"
    echo "$2: $3 bytes"
}

# flash PROGRAM: prints its code and constants, and fails if it takes any RAM.
flash() {
    arm-none-eabi-size "$1" | awk 'NR == 2 { print $1; exit $2 + $3 > 0 }' || fail "$1 has variables"
}

# lacks WHAT PATTERN PROGRAM
lacks() {
    arm-none-eabi-nm --demangle --just-symbols "$3" >symbols
    ! grep -E "$2" symbols || fail "$3 links $1"
}
no_floating_point() { lacks 'floating point' '^__aeabi_(c?[df]|u?[il]2[df])|^__[a-z]+[sd]f|::float::' "$1"; }
no_allocator() { lacks 'an allocator' 'alloc|sbrk' "$1"; }

# deepest PATTERN: the most stack that any call of those functions took.
deepest() {
    awk -v pattern="$1" '$1 ~ pattern && $2 > most { most = $2 } END { print most }' measured
}

run() {
    local library all creature bytes
    library=$(sdk thumbv6m)/lib/libqud_vitals.a
    mapfile -t all < <(functions_in "$root/include/qud_vitals.h")
    mapfile -t creature < <(printf '%s\n' "${all[@]}" | grep ^qv_creature_)
    link_only "$library" taught.elf "${taught[@]}"
    link_only "$library" creature.elf qv_rules_classic "${creature[@]}"
    link_only "$library" all.elf "${all[@]}"
    microbit_cc stack.elf "$root/tests/firmware/stack.c"

    bytes=$(flash taught.elf)
    at_most 17408 'flash to play and save' "$bytes"
    bytes=$(flash creature.elf)
    at_most 20480 'flash for every qv_creature_ function' "$bytes"
    bytes=$(flash all.elf)
    echo "flash for everything: $bytes bytes"
    must_fail 'has variables' flash stack.elf

    no_floating_point creature.elf
    link_only "$library" forecast.elf qv_outlook_survival
    must_fail 'links floating point' no_floating_point forecast.elf
    no_allocator all.elf
    must_fail 'links an allocator' no_allocator stack.elf # for printf

    microbit stack.elf >measured
    diff <(printf '%s\n' "${all[@]}" | grep -E '^qv_(creature_|forecast_|outlook_|rules_(parse|save|load|fingerprint))') <(grep -o '^qv_\w*' measured | sort -u) ||
        fail 'tests/firmware/stack.c does not measure every function'
    at_most 256 'a creature' "$(deepest ^QvCreature)"
    at_most 1024 'stack for any call but a forecast' "$(deepest '^qv_(creature|rules)_')"
    at_most 1024 'stack to pass or rest' "$(deepest '^qv_creature_(pass|rest$)')"
    at_most 1024 'stack to save or load a creature' "$(deepest '^qv_creature_(save|load)')"
    echo "stack for any forecast: $(deepest '^qv_(forecast|outlook)_') bytes"
    bytes=$(deepest ^two_kibibytes)
    ((bytes >= 2048 && bytes <= 2048 + 32)) || fail "an array of 2048 bytes and a few registers measured $bytes"
    must_fail 'more than 1024' at_most 1024 'that array' "$bytes"
}
