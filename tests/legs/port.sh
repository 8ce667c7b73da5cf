# shellcheck shell=bash disable=SC2034,SC2154 # tests/matrix reads and sets these variables

about="the independent C# port under Mono: vitals check, saves to and from the library, and planted faults"
needs=(apt:gcc apt:libc6-dev apt:mono-mcs apt:mono-runtime)

run() {
    # shellcheck source=tests/legs/lib/csharp.sh
    . "$root/tests/legs/lib/csharp.sh"
    local runtime=mono port=$root/examples/csharp-port check=(./vitals check --without forecasts --timeout 60)
    (cd "$root" && cargo build --release --quiet --package qud-vitals-sim --target-dir target)
    cp "$root/target/release/vitals" .

    # A mod may be compiled with overflow checks, so the port must not lean on wrapping.
    compile Port.exe -checked -doc:Port.xml "$port"/*.cs
    "${check[@]}" --cases 10000 -- "$runtime" Port.exe

    exchange "./vitals check --serve" "$runtime Port.exe"
    exchange "$runtime Port.exe" "./vitals check --serve"
    check_promises

    plant "a rounding" 's|(level) + 99) / 100|(level)) / 100|' 'rate should be'
    plant "an order of steps" '/^ *DrinkCarried(ref report);/{N;/SaveAgainstThirst/s/\(.*\)\n\(.*\)/\2\n\1/}' \
        'generator should be'
    plant "an extra die" 's/(percent >= 100 || Roll(100/(Roll(100/' 'the reply says bad_roll'
    plant "energy that is lost" 's/energy = total % ActionCost/energy = 0/' 'energy should be'
    plant "a rate that rounds up" 's|(long)amount \* percent / 100|((long)amount * percent + 99) / 100|' 'hp should be 106'
    plant "an order of refusals" '/Status.NoDrams/s/ && !Is(Flags.Frozen | Flags.Asleep)//' \
        'status should be frozen, but the reply says no_drams'
    plant "a save that forgets a field" 's/ && energy == 0 ? 1 : 3/ ? 1 : 3/' 'bytes should be 5156535603'
    plant "a hidden wound that is forgotten" '/state.HiddenWound -= /d' 'hp should be'
    plant "another hash" 's/(hash ^ each) \* 0x100000001B3/(hash * 0x100000001B3) ^ each/' 'fingerprint should be'
}

# exchange WRITER READER: a creature that one saves in mid-life has the same future in the other.
exchange() {
    local future=(show 'pass 3000 -' hit_thistle restore_part 'pass 20000 -' save) bytes
    printf '%s\n' 'rules classic' 'new 0123456789abcdef humanoid' 'add_part 5 1' 'set regeneration 6' 'set drams 9' \
        'set fasting_way 1' 'set debuff 2' 'set toughness 24' 'pass 5100 -' 'sever 5' 'sever 2' 'sever 4' \
        'damage 725' save "${future[@]}" | $1 >written
    bytes=$(sed -n '/bytes=/{s/.*bytes=\([0-9a-f]*\).*/\1/p;q}' written)
    printf '%s\n' 'rules classic' "load $bytes" "${future[@]}" | $2 >loaded
    if grep -vw status=ok written loaded; then fail "a request was refused between '$1' and '$2'"; fi
    grep -q missing=5,7,2,3,4 loaded || fail "'$2' did not load the missing parts from '$1'"
    # Keys may come in any order, and only one side may have a key.
    join <(tail -n ${#future[@]} written | sorted_keys) <(tail -n ${#future[@]} loaded | sorted_keys) >shared
    awk '$2 "" != $3 "" { print; differs = 1 } END { exit differs || NR < 80 }' shared ||
        fail "a save of '$1' has another future in '$2'"
    echo "A save of '$1' lives on in '$2'."
}

sorted_keys() {
    awk '{ for (i = 1; i <= NF; i++) print NR ":" $i }' | tr '=' ' ' | sort -k1b,1
}

# check_promises: what the port's comments say and the protocol cannot see, starting with the example in its header.
check_promises() {
    compile QudVitalsPort.dll "$port/QudVitalsPort.cs"
    sed -n 's|^//     ||p' "$port/QudVitalsPort.cs" >example.cs
    sed '\|// EXAMPLE|r example.cs' "$root/tests/csharp/port/Promises.cs" >Promises.cs
    compile Promises.exe -r:QudVitalsPort.dll Promises.cs
    "$runtime" Promises.exe
}

# plant FAULT EDIT FINDING: the check finds the fault that this sed script makes in a copy of the port.
plant() {
    sed "$2" "$port/QudVitalsPort.cs" >Planted.cs
    if cmp -s Planted.cs "$port/QudVitalsPort.cs"; then fail "the plant of $1 no longer applies"; fi
    compile Planted.exe Planted.cs "$port/Protocol.cs"
    must_fail "$3" "${check[@]}" -- "$runtime" Planted.exe
    echo "Caught $1."
}
