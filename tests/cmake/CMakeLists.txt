# The C example on both libraries: from an SDK or, given FETCH, by the lines in that file.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C)

if(FETCH)
  include("${FETCH}")
else()
  find_package(qud_vitals ${VERSION} REQUIRED)
  # Two parts of one project may both ask.
  find_package(qud_vitals REQUIRED COMPONENTS shared static ${COMPONENT} OPTIONAL_COMPONENTS spare)
  if(NOT qud_vitals_shared_FOUND OR NOT qud_vitals_static_FOUND OR qud_vitals_spare_FOUND)
    message(FATAL_ERROR "The components' _FOUND variables are wrong.")
  endif()
endif()

if(WITH_CPP)
  add_subdirectory(cpp)
endif()

foreach(kind shared static)
  add_executable(${kind} ../../examples/c/main.c)
  target_link_libraries(${kind} PRIVATE qud_vitals::${kind})
endforeach()
