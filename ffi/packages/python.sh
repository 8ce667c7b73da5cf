# shellcheck shell=bash disable=SC2154 # ffi/package sets these variables
# The wheels for Linux and Windows x64, each with the library and the `vitals` command.

for platform in linux-x64 windows-x64; do
    binaries=("$(library $platform)")
    binaries+=("$(vitals_command $platform)")
    tag=win_amd64
    if [ $platform = linux-x64 ]; then
        glibc=$(objdump -T "${binaries[@]}" | grep -oP 'GLIBC_\K\d+\.\d+' | sort -V | tail -1)
        tag=manylinux_${glibc/./_}_x86_64
    fi
    install -D -t "$work/$tag" "${binaries[@]}"
    # A wheel's metadata can name only licences that are inside its project, so we build from a copy of ours.
    project=$work/project-$platform
    cp -rL ffi/python "$project"
    licences "$project"
    command_licences "$project" $platform
    (cd "$project" && QUD_VITALS_WHEEL_FILES=$work/$tag PYTHONDONTWRITEBYTECODE=1 hatchling build -t wheel -d "$out")
done
