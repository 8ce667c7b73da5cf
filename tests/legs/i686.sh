# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases on emulated 32-bit x86 Linux'
needs=(apt:gcc-i686-linux-gnu apt:libc6-dev-i386-cross apt:qemu-user rust:i686-unknown-linux-gnu)

run() {
    conforms_on_linux i686 qemu-i386
}
