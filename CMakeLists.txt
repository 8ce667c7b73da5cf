# For FetchContent and add_subdirectory: has cargo build the library, and defines the targets that
# an SDK's find_package does. docs/install.md shows how to use it.
cmake_minimum_required(VERSION 3.21)
project(qud_vitals LANGUAGES NONE)

set(QUD_VITALS_RUST_TARGET "" CACHE STRING "The Rust target to build qud-vitals for, if not the one that suits the compiler")
find_program(QUD_VITALS_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT QUD_VITALS_CARGO)
  message(FATAL_ERROR "Building qud-vitals takes Rust, and cargo was not found. An SDK archive needs none.")
endif()

include(ffi/toolchain.cmake)

set(out "${PROJECT_BINARY_DIR}/cargo/${triple}/release")
if(triple MATCHES "windows-msvc")
  set(shared "${out}/qud_vitals.dll")
  set(companion "${out}/qud_vitals.dll.lib")
elseif(triple MATCHES "windows")
  set(shared "${out}/qud_vitals.dll")
  set(companion "${out}/libqud_vitals.dll.a")
elseif(triple MATCHES "apple")
  set(shared "${out}/libqud_vitals.dylib")
  set(soname "@rpath/libqud_vitals.dylib")
  set(companion "${out}/libqud_vitals.a")
else()
  set(shared "${out}/libqud_vitals.so")
  set(soname "libqud_vitals.so")
  set(companion "${out}/libqud_vitals.a")
endif()

# It runs on every build, since cargo knows best what is stale.
add_custom_target(qud_vitals_cargo
  COMMAND "${QUD_VITALS_CARGO}" rustc --locked --release --package qud-vitals-ffi
          --target "${triple}" --target-dir "${PROJECT_BINARY_DIR}/cargo" -- ${link_options}
  BYPRODUCTS "${shared}" "${companion}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

function(qud_vitals_import name kind file)
  add_library(${name} ${kind} IMPORTED GLOBAL)
  # A bare cxx_std_17 would stop a C program whose project has C++ only in another folder.
  set_target_properties(${name} PROPERTIES
    IMPORTED_LOCATION "${file}" INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
    INTERFACE_COMPILE_FEATURES "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>" ${ARGN})
  add_dependencies(${name} qud_vitals_cargo)
endfunction()

if(triple MATCHES "windows")
  qud_vitals_import(qud_vitals::shared SHARED "${shared}" IMPORTED_IMPLIB "${companion}")
else()
  qud_vitals_import(qud_vitals::shared SHARED "${shared}" IMPORTED_SONAME "${soname}")
  qud_vitals_import(qud_vitals::static STATIC "${companion}")
  if(triple MATCHES "linux-gnu")
    target_link_libraries(qud_vitals::static INTERFACE pthread dl)
  endif()
endif()
