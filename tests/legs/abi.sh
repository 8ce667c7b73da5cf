# shellcheck shell=bash disable=SC2034,SC2154

about="the Linux SDK's header and shared library agree on every function, and on the layout of every struct"
needs=("${linux_sdk_needs[@]}")

# build PROGRAM SOURCE HEADERS LIBRARIES: builds C with the header and the shared library in those folders.
build() {
    gcc -std=c11 -Wall -Wextra -Werror -o "$1" "$2" -I"$3" -L"$4" -Wl,-rpath,"$4" -lqud_vitals
}

check_functions() {
    {
        echo '#include <qud_vitals.h>'
        functions_in "$sdk/include/qud_vitals.h" | sed 's/.*/void (*const uses_&)(void) = (void (*)(void))&;/'
        echo 'int main(void) { return qv_abi_version() != QV_ABI_VERSION; }'
    } >functions.c
    build functions functions.c "$sdk/include" "$sdk/lib"
    ./functions

    mkdir lacking
    sed 's/qv_outlook_back_at/qv_outlook_back_aT/g' "$sdk/lib/libqud_vitals.so" >lacking/libqud_vitals.so
    must_fail 'undefined reference' build functions functions.c "$sdk/include" "$PWD/lacking"
}

check_structs() {
    build caller "$root/tests/abi/caller.c" "$sdk/include" "$sdk/lib"
    ./caller

    mkdir shifted
    sed -E 's/^typedef struct QvView \{/& int32_t first;/' "$sdk/include/qud_vitals.h" >shifted/qud_vitals.h
    build caller "$root/tests/abi/caller.c" shifted "$sdk/lib"
    must_fail view.water_milli ./caller
}

run() {
    local sdk
    sdk=$(sdk linux-x64)
    check_functions
    check_structs
}
