# shellcheck shell=bash
# The tools that each package needs, in the notation of tests/legs/lib/needs.sh. Each is named by its command or by
# a file, so that it is also found on a system that is not Debian.

# needs_of PACKAGE...
needs_of() {
    local name
    for name; do
        # Cargo links its build scripts with cc.
        echo apt:cc:gcc apt:/usr/include/stdio.h:libc6-dev apt:jq:jq apt:flock:util-linux
        case $name in
            linux-x64) echo apt:x86_64-linux-gnu-{gcc:gcc,ld:binutils} ;;
            linux-arm64)
                echo rust:aarch64-unknown-linux-gnu apt:aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu
                echo apt:/usr/aarch64-linux-gnu/lib/crti.o:libc6-dev-arm64-cross
                ;;
            windows-x64) echo rust:x86_64-pc-windows-gnu apt:x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32 apt:zip:zip ;;
            windows-x86) echo rust:i686-pc-windows-gnu apt:zip:zip ;;
            macos-arm64) echo rust:aarch64-apple-darwin ;;
            macos-x64) echo rust:x86_64-apple-darwin ;;
            macos-universal) needs_of macos-{arm64,x64} && echo apt:llvm-config:llvm ;;
            thumbv6m) echo rust:thumbv6m-none-eabi apt:arm-none-eabi-ld:binutils-arm-none-eabi ;;
            thumbv7em-hf) echo rust:thumbv7em-none-eabihf apt:arm-none-eabi-ld:binutils-arm-none-eabi ;;
            riscv32imc) echo rust:riscv32imc-unknown-none-elf apt:riscv64-unknown-elf-ld:binutils-riscv64-unknown-elf ;;
            wasm32) echo rust:wasm32-unknown-unknown ;;
            calculator) echo rust:wasm32-unknown-unknown conda:{node,npm}:nodejs apt:zip:zip ;;
            nuget) needs_of qud-mod && echo conda:dotnet:dotnet-sdk=10 ;;
            python) needs_of linux-x64 windows-x64 && echo conda:hatchling:hatchling ;;
            qud-mod) needs_of linux-{x64,arm64} windows-x86 macos-universal && echo rust:x86_64-pc-windows-gnu ;;
            *) fail "ffi/sdk/tools.sh does not say what the package $name needs" ;;
        esac
    done | tr ' ' '\n' | sort -u
}
