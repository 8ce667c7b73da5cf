# shellcheck shell=bash disable=SC2034,SC2154
about='the header and the library keep the promises of the released header in tests/abi'
needs=("${linux_sdk_needs[@]}")

# check_header FOLDER: holds the header in that folder, and the packaged library, to the promises.
check_header() {
    gcc -std=c11 -Wall -Wextra -Werror -I"$1" promises.c "$root/tests/abi/caller.c" \
        -L"$sdk/lib" -Wl,-rpath,"$sdk/lib" -lqud_vitals -o caller && ./caller
}

# edited SED_SCRIPT: the same, for a copy of the header with a change planted in it.
edited() {
    mkdir -p edited
    sed -E "$1" "$sdk/include/qud_vitals.h" >edited/qud_vitals.h
    check_header edited
}

run() {
    sdk=$(sdk linux-x64)
    sed -E 's/\bQv/OldQv/g; s/\b(QV_|QUD_)/OLD_\1/g; s/\bqv_/old_qv_/g' "$root/tests/abi/qud_vitals.h" >old.h
    awk -f "$root/tests/abi/promises.awk" "$root/tests/abi/qud_vitals.h" >promises.c
    check_header "$sdk/include"
    echo "$(grep -c _Static_assert promises.c) promises and $(grep -c uses_ promises.c) functions hold"

    view='/^typedef struct QvView/,/^}/'
    edited "$view"'s/uint32_t reserved\[/int32_t later; &-1 + /; s/(QV_ABI_VERSION) .*/\1 99/'
    must_fail 'QV_FROZEN changed' edited 's/(define QV_FROZEN) .*/\1 30/'
    must_fail 'size of QvView changed' edited "$view"'s/reserved\[/&1 + /'
    must_fail 'offset of QvView.water_milli' edited 's/^(typedef struct QvView \{)/\1 int32_t first;/'
    must_fail 'type of QvView.hp_centi' edited 's/int32_t hp_centi;/float hp_centi;/'
    must_fail 'conflicting types' edited 's/uint64_t seed\)/uint32_t seed)/'
    must_fail 'qv_modifier' edited '/qv_modifier\(/d'

    # A library that has lost a function.
    mkdir -p lacking/lib
    sed 's/qv_modifier/qv_modifieR/g' "$sdk/lib/libqud_vitals.so" >lacking/lib/libqud_vitals.so
    headers=$sdk/include sdk=$PWD/lacking
    must_fail 'undefined reference' check_header "$headers"
}
