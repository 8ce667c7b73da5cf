# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about='the vectors and random cases on emulated big-endian Linux'
needs=(apt:gcc-s390x-linux-gnu apt:libc6-dev-s390x-cross apt:qemu-user rust:s390x-unknown-linux-gnu)

run() {
    conforms_on_linux s390x qemu-s390x
}
