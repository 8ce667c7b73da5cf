# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases on emulated 64-bit Arm Linux, with its SDK'
needs=("${arm64_sdk_needs[@]}" apt:qemu-user)

run() {
    local sdk
    sdk=$(sdk linux-arm64)
    conforms_on_linux aarch64 qemu-aarch64 "$sdk/lib/libqud_vitals.so"
}
