# For CMakeLists.txt: sets `triple` to the Rust target that suits the project's compiler, and `link_options`
# to what rustc needs in order to link for it.

execute_process(COMMAND "${QUD_VITALS_CARGO}" -vV OUTPUT_VARIABLE about COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${about}")

# Sets `flags` to those that CMake gives the language's compiler when it links a shared library.
function(qud_vitals_flags language)
  separate_arguments(flags NATIVE_COMMAND
    "${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS} ${CMAKE_SHARED_LINKER_FLAGS}")
  if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILE_OPTIONS_TARGET)
    list(APPEND flags "${CMAKE_${language}_COMPILE_OPTIONS_TARGET}${CMAKE_${language}_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
  set(flags "${flags}" PARENT_SCOPE)
endfunction()

# Sets `triple` for the language's compiler. The compiler itself is asked, because CMake does not know that
# it is cross-compiling unless CMAKE_SYSTEM_NAME is set.
function(qud_vitals_triple language)
  if(MSVC)
    string(TOLOWER "${CMAKE_${language}_COMPILER_ARCHITECTURE_ID}-windows-msvc" machine)
  elseif(APPLE AND CMAKE_OSX_ARCHITECTURES)
    set(machine "${CMAKE_OSX_ARCHITECTURES}-darwin")
  else()
    qud_vitals_flags(${language})
    execute_process(COMMAND "${CMAKE_${language}_COMPILER}" ${flags} -dumpmachine
      OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()

  string(REGEX REPLACE "-.*" "" cpu "${machine}")
  string(REGEX REPLACE "^(x64|amd64)$" x86_64 cpu "${cpu}")
  string(REGEX REPLACE "^arm64$" aarch64 cpu "${cpu}")
  string(REGEX REPLACE "^riscv64$" riscv64gc cpu "${cpu}")
  # GCC says x86_64 even with -m32.
  if(cpu MATCHES "^(x86|i.86)$" OR (cpu STREQUAL "x86_64" AND CMAKE_SIZEOF_VOID_P EQUAL 4))
    set(cpu i686)
  endif()

  set(system "")
  if(machine MATCHES "linux(-gnu)?$")
    set(system unknown-linux-gnu)
  elseif(machine MATCHES "linux-musl$")
    set(system unknown-linux-musl)
  elseif(machine MATCHES "mingw32|windows-gnu")
    set(system pc-windows-gnu)
  elseif(machine MATCHES "windows-msvc")
    set(system pc-windows-msvc)
  elseif(machine MATCHES "^[^;]*darwin" AND CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(system apple-darwin)
  endif()

  # On Windows, a DLL from either of Rust's targets suits every compiler.
  if(NOT CMAKE_CROSSCOMPILING AND host MATCHES "^${cpu}" AND (NOT system OR CMAKE_HOST_WIN32))
    set(triple "${host}" PARENT_SCOPE)
  elseif(system)
    set(triple "${cpu}-${system}" PARENT_SCOPE)
  else()
    message(FATAL_ERROR "qud-vitals knows no Rust target for the compiler's '${machine}'. "
                        "Set QUD_VITALS_RUST_TARGET to one of those that `rustup target list` prints.")
  endif()
endfunction()

if(NOT CMAKE_C_COMPILER_LOADED AND NOT CMAKE_CXX_COMPILER_LOADED)
  enable_language(C)
endif()

# A project may have both languages but name a cross-compiler for only one, so that one decides.
set(triple "${QUD_VITALS_RUST_TARGET}")
set(link_options "")
foreach(language C CXX)
  if(NOT CMAKE_${language}_COMPILER_LOADED)
    continue()
  endif()
  if(NOT QUD_VITALS_RUST_TARGET)
    qud_vitals_triple(${language})
  endif()
  if(triple STREQUAL host AND NOT CMAKE_CROSSCOMPILING)
    continue()
  endif()
  # Rust finds the linker for an MSVC target by itself.
  if(NOT triple MATCHES "msvc")
    qud_vitals_flags(${language})
    list(TRANSFORM flags PREPEND -Clink-arg=)
    set(link_options "-Clinker=${CMAKE_${language}_COMPILER}" ${flags})
  endif()
  break()
endforeach()
message(STATUS "qud-vitals is built for ${triple}")
