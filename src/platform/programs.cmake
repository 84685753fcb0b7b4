# The programs. Each has a folder here with its sources and a program.cmake.

# A wasm module that talks to TypeScript in packets, built from the calling folder's sources.
function(thetalab_wasm_program name)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
  add_executable(${name} ${sources} ${PROJECT_SOURCE_DIR}/src/platform/port.cpp)
  if(EMSCRIPTEN)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src/platform/whole_numbers.cpp)
    target_link_options(${name} PRIVATE -Wl,--wrap=_ZNSt3__220__d2fixed_buffered_nEPcS0_dj)
  endif()
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_link_options(${name} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  target_compile_options(${name} PRIVATE ${lab_speed} -Wall -Wextra -Wno-missing-field-initializers -Werror)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*/program.cmake)
foreach(program ${programs})
  include(${program})
endforeach()
