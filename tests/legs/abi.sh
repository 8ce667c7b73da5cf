# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/releases.sh
. "$root/tests/legs/lib/releases.sh"
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="today's header keeps the promises of each release's, and that release's C runner plays its vectors on today's library"
needs=("${linux_sdk_needs[@]}" apt:git)

# build PROGRAM ARGUMENT...: builds C against today's shared library.
build() {
    gcc -std=c11 -Wall -Wextra -Werror -o "$@" -L"$sdk/lib" -Wl,-rpath,"$sdk/lib" -lqud_vitals
}

# check_header FOLDER: holds the header in that folder, and the library, to the release's promises.
check_header() {
    build promises.so -shared -fPIC -Wl,-z,defs -I"$1" promises.c
}

check_release() {
    local header=$release/include/qud_vitals.h
    sed -E 's/\bQv/OldQv/g; s/\b(QV_|QUD_)/OLD_\1/g; s/\bqv_/old_qv_/g' "$header" >old.h
    awk -f "$root/tests/abi/promises.awk" "$header" >promises.c
    check_header "$sdk/include"
    [ "$(grep -c uses_ promises.c)" = "$(functions_in "$header" | wc -l)" ] || fail "promises.awk missed a function"
    echo "$(grep -c _Static_assert promises.c) promises and $(grep -c uses_ promises.c) functions hold"

    # These programs know only the release's header, as one that was never rebuilt does.
    build caller -I"$release/include" "$root/tests/abi/caller.c"
    ./caller
    build runner -I"$release/include" "$release"/tests/runner/{protocol,replay,main}.c
    find "$release/tests/vectors" -name '*.txt' -exec cat {} + >vectors.txt
    ./runner vectors.txt | grep -x "$(grep -c '^< ' vectors.txt) replies match" || fail "$(./runner vectors.txt)"
    vitals check --cases 200 --timeout 60 -- ./runner
}

# edited SED_SCRIPT: checks a copy of the header with that change planted in it.
edited() {
    mkdir -p edited
    sed -E "$1" "$sdk/include/qud_vitals.h" >edited/qud_vitals.h
    check_header edited
}

plant_in_header() {
    local view='/^typedef struct QvView/,/^}/'
    # A new field in a reserved word, and a higher version, break no promise.
    edited "$view"'s/uint32_t reserved\[/int32_t later; &-1 + /; s/(define QV_ABI_VERSION) .*/\1 99/'
    must_fail 'QV_FROZEN changed' edited 's/(define QV_FROZEN) .*/\1 30/'
    must_fail 'size of QvView changed' edited "$view"'s/reserved\[/&1 + /'
    must_fail 'offset of QvView.water_milli' edited 's/^(typedef struct QvView \{)/\1 int32_t first;/'
    must_fail 'type of QvView.hp_centi' edited 's/int32_t hp_centi;/float hp_centi;/'
    must_fail 'conflicting types' edited 's/uint64_t seed\)/uint32_t seed)/'
    must_fail 'conflicting types' edited 's/typedef \w+ QvStatus;/typedef int64_t QvStatus;/'
    must_fail 'qv_outlook_back_at' edited 's/qv_outlook_back_at/qv_outlook_regrown_at/'
}

plant_in_library() {
    local headers=$sdk/include
    mkdir -p lacking/lib
    sed 's/qv_outlook_back_at/qv_outlook_back_aT/g' "$sdk/lib/libqud_vitals.so" >lacking/lib/libqud_vitals.so
    sdk=$PWD/lacking must_fail 'undefined reference' check_header "$headers"

    # A function that is still there, but gives another answer.
    echo 'int qv_creature_quaff(void) { return 0; }' | gcc -shared -xc - -o wrong.so
    must_fail "at \`quaff" env LD_PRELOAD="$PWD/wrong.so" ./runner vectors.txt
}

run() {
    local sdk release
    sdk=$(sdk linux-x64)
    each_release check_release
    plant_in_header
    plant_in_library
}
