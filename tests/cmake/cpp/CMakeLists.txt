# A C++14 folder in a C project. The libraries must raise its standard, and leave the C programs alone.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 14)

foreach(kind shared static)
  add_executable(village_${kind} ../../../examples/cpp/main.cpp)
  target_link_libraries(village_${kind} PRIVATE qud_vitals::${kind})
endforeach()
