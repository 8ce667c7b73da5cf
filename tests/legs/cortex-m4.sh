# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/boards.sh
. "$root/tests/legs/lib/boards.sh"

about='the thumbv7em-hf SDK on an emulated Cortex-M4 and M7, with the hard-float ABI: symbols, README and vectors'
needs=("${cortex_needs[@]}" rust:thumbv7em-none-eabihf)

run() {
    local sdk
    sdk=$(sdk thumbv7em-hf)
    check_board_sdk "$sdk" arm-none-eabi "$root/examples/c/expected.txt"
    replays_on_cortex "$sdk" mps2-an386 -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
    replays_on_cortex "$sdk" mps2-an500 -mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-d16
}
