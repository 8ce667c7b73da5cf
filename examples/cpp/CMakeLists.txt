cmake_minimum_required(VERSION 3.21)
project(village LANGUAGES CXX)

find_package(qud_vitals 0.2 REQUIRED)

add_executable(village main.cpp)
target_link_libraries(village PRIVATE qud_vitals::shared)

if(WIN32)
  # Windows looks for a DLL beside the program.
  add_custom_command(TARGET village POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:qud_vitals::shared>" "$<TARGET_FILE_DIR:village>")
endif()
