# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors on an emulated Cortex-M4, with the hard-float ABI'
needs=("${cortex_needs[@]}" rust:thumbv7em-none-eabihf)

run() {
    replays_on_cortex thumbv7em-none-eabihf mps2-an386 -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
}
