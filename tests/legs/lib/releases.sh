# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix sets $root, and legs read the rest
# For the legs that hold today's code to the promises of earlier releases. They need apt:git.

# The commit of each release, by its number. To hold a new release, add its line.
releases=(
    [1]=b171f1ad7ef9ae0e87e8b3876d8525aa5c20f7ae
    [2]=8c806bb140b16447f67c8bff71c234478e5251c6
)

# each_release COMMAND...: for each release, unpacks its files from git's history into a new folder, and runs the
# command with $release naming that folder. Afterwards $release names the newest one, for planting faults.
each_release() {
    local number commit
    for number in "${!releases[@]}"; do
        commit=${releases[number]}
        git -C "$root" cat-file -e "$commit^{commit}" 2>/dev/null ||
            fail "this checkout lacks release $number (${commit:0:7}): use a full clone, or run 'git fetch --unshallow'"
        release=release-$number
        mkdir "$release"
        git -C "$root" archive "$commit" | tar -x -C "$release"
        echo "Release $number:"
        "$@"
    done
}
