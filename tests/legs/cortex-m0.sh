# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors on an emulated Cortex-M0, which has no divider or floating point'
needs=("${cortex_needs[@]}" rust:thumbv6m-none-eabi)

run() {
    replays_on_cortex thumbv6m-none-eabi microbit -mcpu=cortex-m0
}
