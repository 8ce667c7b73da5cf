# shellcheck shell=bash
# Helpers for legs. tests/matrix sets $root, the checkout, and $scratch, a folder that lasts one run.

fail() {
    echo "error: $*" >&2
    exit 1
}

# must_fail TEXT COMMAND...: shows that a check can fail, and for the right reason.
must_fail() {
    local text=$1 output
    shift
    if output=$("$@" 2>&1); then fail "'$*' should have failed"; fi
    [[ $output == *"$text"* ]] || fail "'$*' failed without saying '$text': $output"
}
