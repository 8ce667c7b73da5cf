# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"
# shellcheck source=tests/legs/lib/wine.sh
. "$root/tests/legs/lib/wine.sh"

about="the wheels, on Linux and under wine, and pip install from a git URL: the API, the vectors, saves from C, the manual, PyInstaller"
needs=("${linux_sdk_needs[@]}" "${windows_sdk_needs[@]}" "${wine_needs[@]}" apt:git apt:binutils conda:hatchling:hatchling
    python:{3.9,3.14} windows:{python=3.9,libffi=3,libzlib=1})

# environment FOLDER VERSION
environment() {
    "$QV_TOOLS/python-$2/bin/python" -m venv "$1"
}

# bare FOLDER COMMAND...: runs a command with only that environment on the PATH, so there is no compiler.
bare() {
    env -i PATH="$PWD/$1/bin" PYTHONDONTWRITEBYTECODE=1 "${@:2}"
}

# passes_tests PYTHON...
passes_tests() {
    "$@" -W error -m unittest discover -q -s "$root/tests/python"
    "$@" -m doctest "$root"/docs/{python,reference/languages}.md "$root/ffi/python/README.md"
}

# hands_over FROM TO: one runner saves a game, and the other must load it and play on to the same result.
hands_over() {
    local start=('rules overhaul dram=2500500' 'new 00000000000000ff humanoid' 'set toughness 22' 'set quickness 130'
        'set drams 2' 'set thirst_percent 150' 'remove 2' 'sever 4' 'pass 700 -')
    local end=('pass 30 -' hit_thistle save fingerprint fingerprint_rules) saves
    mapfile -t saves < <(printf '%s\n' "${start[@]}" save_rules save | "$1" | grep -oP 'bytes=\K\w+')
    printf '%s\n' "${start[@]}" "${end[@]}" | "$1" | tail -3 >expected
    printf '%s\n' "load_rules ${saves[0]}" "load ${saves[1]}" "${end[@]}" | "$2" | tail -3 | prints expected cat
    [ "$(grep -cE '^status=ok (bytes|fingerprint)=' expected)" = 3 ] || fail "$1 said $(cat expected)"
}

python_runner() {
    bare 3.9 python "$runner/runner.py"
}

check_linux() {
    local version sdk
    for version in 3.9 3.14; do
        environment $version $version
        bare $version pip install -q --no-index "$1"
        passes_tests bare $version python
        conforms "$version/bin/python" "$runner/runner.py"
    done
    vitals run "$root/examples/scenarios/desert.txt" >story
    prints story bare 3.9 vitals run "$root/examples/scenarios/desert.txt"
    grep -qF "${1##*-py3-}" "$root/docs/reference/packages.md" || fail "the manual should name the wheel ${1##*/}"

    sdk=$(sdk linux-x64)
    gcc -std=c99 "${runner_sources[@]}" -I"$sdk/include" "$sdk/lib/libqud_vitals.a" -o c_runner
    hands_over ./c_runner python_runner
    hands_over python_runner ./c_runner

    echo 'unsigned qv_abi_version(void) { return 3; }' >older.c
    mkdir older
    cp -r 3.9/lib/python3.9/site-packages/qud_vitals older
    gcc -shared older.c -o older/qud_vitals/libqud_vitals.so
    must_fail 'ABI version is 3, and 4 or later is needed' bare 3.9 PYTHONPATH=older python -c 'import qud_vitals'

    # A binding that lets a number wrap, and one that scales HP as water.
    sed -i 's/ and least <= raw <= most:/:/' 3.14/lib/python3.14/site-packages/qud_vitals/_numbers.py
    must_fail 'OutOfRange not raised' bare 3.14 python -m unittest discover -s "$root/tests/python" -k every_way
    sed -i '/"damage":/s/, 100)/, 1000)/' 3.9/lib/python3.9/site-packages/qud_vitals/_tables.py
    must_fail 'Failed example' bare 3.9 python -m doctest "$root/docs/python.md"
}

# Under wine, Python wants pipes for all three streams.
windows_python() {
    : | windows windows/python.exe -B "$@" 2>&1 | cat
}

check_windows() {
    start_wine
    cp -r "$QV_TOOLS/windows-python=3.9" windows
    # An install on Linux leaves this beside Lib, and wine finds it first.
    rm -rf windows/lib
    cp "$QV_TOOLS"/windows-lib{ffi=3,zlib=1}/Library/bin/*.dll windows
    3.9/bin/pip install -q --no-index --platform win_amd64 --only-binary :all: --target windows/Lib/site-packages "$1"
    passes_tests windows_python
    replays_vectors windows_python "$runner/runner.py"
    # The windows leg runs it.
    cmp windows/Lib/site-packages/bin/vitals.exe "$(sdk windows-x64)/bin/vitals.exe"
}

check_source() {
    snapshot repository
    environment built 3.14
    grep -qF 'pip install "git+URL#subdirectory=ffi/python"' "$root/docs/python.md" || fail 'the manual has another command'
    # Unoptimised, to save a minute.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        built/bin/pip install -q --disable-pip-version-check "git+file://$PWD/repository#subdirectory=ffi/python"
    rm -rf repository
    passes_tests bare built python
    prints story bare built vitals run "$root/examples/scenarios/desert.txt"
}

# This cargo succeeds and makes only the static library, as the real one does on musl.
check_refused_builds() {
    mkdir musl
    cat >musl/cargo <<'END'
#!/bin/sh
echo '{"filenames": ["libqud_vitals.a", "vitals"]}'
END
    chmod +x musl/cargo
    local build=(env -C "$root/ffi/python" PYTHONDONTWRITEBYTECODE=1 PATH="$PWD/musl:$PATH" hatchling build -d "$PWD/refused")
    must_fail 'cargo made no shared library' "${build[@]}" -t wheel
    must_fail 'qud-vitals has no sdist' "${build[@]}" -t sdist
}

check_frozen() {
    built/bin/pip install -q --disable-pip-version-check pyinstaller
    echo 'import qud_vitals; print(qud_vitals.Creature().forecast().until("thirsty"))' >frozen.py
    built/bin/pyinstaller --log-level ERROR --distpath frozen frozen.py
    echo 500 >expected
    prints expected frozen/frozen/frozen
    rm frozen/frozen/_internal/qud_vitals/libqud_vitals.so
    must_fail 'qud_vitals cannot load' frozen/frozen/frozen
}

run() {
    local wheels wheel licence
    check_refused_builds
    wheels=$(package python)
    for wheel in $wheels; do unzip -qo "$wheel" -d unpacked; done
    anonymous unpacked
    # The Windows wheel was unpacked last.
    for licence in LICENSE-MIT third-party/{rust,heapless,clap,mingw-w64}; do
        grep -q "^License-File: $licence" unpacked/*.dist-info/METADATA || fail "the wheel does not name $licence"
    done
    check_linux "$(grep manylinux <<<"$wheels")"
    check_windows "$(grep win_amd64 <<<"$wheels")"
    check_source
    check_frozen
}
