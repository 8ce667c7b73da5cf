# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/legs/lib/vectors.sh
. "$root/tests/legs/lib/vectors.sh"

about="the 32-bit Windows SDK: a link as MSVC does it, not run; the vectors on the DLL's code, mapped into emulated Linux"
needs=("${windows_x86_sdk_needs[@]}" apt:clang apt:gcc-i686-linux-gnu apt:libc6-dev-i386-cross apt:llvm apt:qemu-user)

run() {
    local sdk dll base addresses
    sdk=$(sdk windows-x86)
    dll=$sdk/bin/qud_vitals.dll

    clang --target=i686-pc-windows-msvc -Wall -Werror -ffreestanding -I"$sdk/include" -c "$root/tests/windows/msvc.c" -o msvc.obj
    printf '%s\n' 'LIBRARY kernel32.dll' EXPORTS ExitProcess >kernel32.def
    rust_lld link -lib -machine:x86 -def:kernel32.def -out:kernel32.lib
    rust_lld link -wx -entry:start -subsystem:console -nodefaultlib msvc.obj "$sdk/lib/qud_vitals.lib" kernel32.lib -out:msvc.exe
    llvm-readobj --coff-imports msvc.exe | grep -q 'Symbol: qv_creature_init (' || fail "it would import another name than the DLL's"

    base=$(llvm-readobj --file-headers "$dll" | sed -n 's/^ *ImageBase: //p')
    addresses=$(llvm-readobj --coff-exports "$dll" | awk -v base="$base" '$1 == "Name:" { name = $2 }
        $1 == "RVA:" && name { print name " = " base " + " $2 ";" }')
    echo "$addresses" >addresses.ld
    i686-linux-gnu-gcc -std=c99 -O1 -Wall -Wextra -Werror -fno-pie -no-pie -I"$sdk/include" -DDLL="\"$dll\"" -DIMAGE_BASE="$base" \
        "${runner_sources[@]}" "$root/tests/windows/dll32.c" addresses.ld -o runner
    conforms qemu-i386 -L /usr/i686-linux-gnu ./runner
}
