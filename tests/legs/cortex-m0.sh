# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/boards.sh
. "$root/tests/legs/lib/boards.sh"

about='the thumbv6m SDK on an emulated Cortex-M0, which has no divider or floating point: symbols, README and vectors'
needs=("${cortex_needs[@]}" rust:thumbv6m-none-eabi)

run() {
    local sdk
    sdk=$(sdk thumbv6m)
    check_board_sdk "$sdk" arm-none-eabi "$root/examples/firmware/expected.txt"
    replays_on_cortex "$sdk" microbit -mcpu=cortex-m0
}
