# find_package(qud_vitals) defines qud_vitals::shared and, on Linux, qud_vitals::static.
# Its components are `shared` and `static`.

get_filename_component(_qv_sdk "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(WIN32)
  set(_qv_library "${_qv_sdk}/bin/qud_vitals.dll")
  set(_qv_naming IMPORTED_IMPLIB "${_qv_sdk}/lib/qud_vitals.lib")
elseif(APPLE)
  set(_qv_library "${_qv_sdk}/lib/libqud_vitals.dylib")
  set(_qv_naming IMPORTED_SONAME "@rpath/libqud_vitals.dylib")
else()
  set(_qv_library "${_qv_sdk}/lib/libqud_vitals.so")
  set(_qv_naming IMPORTED_SONAME "libqud_vitals.so")
endif()

# A bare cxx_std_17 would stop a C program whose project has C++ only in another folder.
set(_qv_standard "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>")

if(EXISTS "${_qv_library}" AND NOT TARGET qud_vitals::shared)
  add_library(qud_vitals::shared SHARED IMPORTED)
  set_target_properties(qud_vitals::shared PROPERTIES
    IMPORTED_LOCATION "${_qv_library}" ${_qv_naming}
    INTERFACE_INCLUDE_DIRECTORIES "${_qv_sdk}/include" INTERFACE_COMPILE_FEATURES "${_qv_standard}")
  if(EXISTS "${_qv_sdk}/lib/libqud_vitals.a")
    add_library(qud_vitals::static STATIC IMPORTED)
    set_target_properties(qud_vitals::static PROPERTIES
      IMPORTED_LOCATION "${_qv_sdk}/lib/libqud_vitals.a"
      INTERFACE_INCLUDE_DIRECTORIES "${_qv_sdk}/include" INTERFACE_COMPILE_FEATURES "${_qv_standard}")
  endif()
endif()

foreach(_qv_component IN LISTS qud_vitals_FIND_COMPONENTS)
  if(TARGET qud_vitals::${_qv_component})
    set(qud_vitals_${_qv_component}_FOUND TRUE)
  else()
    set(qud_vitals_${_qv_component}_FOUND FALSE)
    if(qud_vitals_FIND_REQUIRED_${_qv_component})
      set(qud_vitals_FOUND FALSE)
      set(qud_vitals_NOT_FOUND_MESSAGE "No component '${_qv_component}': an SDK has 'shared' and, on Linux, 'static'.")
    endif()
  endif()
endforeach()

if(NOT TARGET qud_vitals::shared)
  set(qud_vitals_FOUND FALSE)
  set(qud_vitals_NOT_FOUND_MESSAGE "${_qv_library} is missing: is this the SDK for ${CMAKE_SYSTEM_NAME}?")
endif()

unset(_qv_sdk)
unset(_qv_library)
unset(_qv_naming)
unset(_qv_standard)
unset(_qv_component)
