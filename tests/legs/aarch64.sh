# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases on emulated 64-bit Arm Linux'
needs=(apt:gcc-aarch64-linux-gnu apt:libc6-dev-arm64-cross apt:qemu-user rust:aarch64-unknown-linux-gnu)

run() {
    conforms_on_linux aarch64 qemu-aarch64
}
