# For .ci/vectors.
cmake_minimum_required(VERSION 3.22)
project(vectors LANGUAGES C CXX)
enable_testing()

add_subdirectory(../../.. qud_vitals)
link_libraries(qud_vitals::shared)
add_executable(runner ../../runner/main.c ../../runner/protocol.c ../../runner/replay.c)
add_executable(wrapper ../../cpp/wrapper.cpp)

file(GLOB topics CONFIGURE_DEPENDS ../../vectors/*.txt)
if(NOT topics)
  message(FATAL_ERROR "There are no vectors in tests/vectors.")
endif()
foreach(topic IN LISTS topics)
  get_filename_component(name "${topic}" NAME_WE)
  add_test(NAME ${name} COMMAND runner "${topic}")
endforeach()
add_test(NAME wrapper COMMAND wrapper)

# Windows looks for a DLL on the PATH.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES
  ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:$<TARGET_FILE_DIR:qud_vitals::shared>")
