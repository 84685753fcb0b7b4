cmake_minimum_required(VERSION 4.4)
project(ThetaLab LANGUAGES C CXX)

set(THETALAB_TOOLCHAIN ${PROJECT_SOURCE_DIR}/.toolchain CACHE PATH "Where `make setup` put the pinned libraries")
option(THETALAB_LAB "Build the whole lab and its tests, and not the engine alone" ${PROJECT_IS_TOP_LEVEL})
option(THETALAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(THETALAB_QUICK "Optimise the numeric code only, so that edits build in seconds" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "ThetaLab needs GCC 16 or later. `make setup` puts one in .toolchain/compilers/bin.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A seed must give the same bits everywhere, so no multiply and add may be fused.
add_compile_options(-ffp-contract=off)
set(numeric_speed -O3)
set(lab_speed -Os)
set(page_speed -Oz)  # most of the page's download, and little of its time
if(THETALAB_QUICK OR THETALAB_SANITIZE)
  set(lab_speed -O0)
  set(page_speed -O0)
endif()
if(THETALAB_SANITIZE)
  set(numeric_speed -O1)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_definitions(NDEBUG)
endif()
if(EMSCRIPTEN)
  # Eigen has no wasm back end, but Emscripten maps its SSE one onto wasm SIMD.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  add_link_options($<IF:$<BOOL:${THETALAB_QUICK}>,-O1,-O3> -fwasm-exceptions -Wno-version-check
                   -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  if(NOT THETALAB_QUICK)
    add_compile_options(-matomics)  # lets the same libraries link into programs with and without threads
  endif()
endif()

add_library(thetalab_headers INTERFACE)
target_include_directories(thetalab_headers INTERFACE src)
target_include_directories(thetalab_headers SYSTEM INTERFACE
  ${THETALAB_TOOLCHAIN}/headers/include ${THETALAB_TOOLCHAIN}/headers/include/eigen3)
target_compile_features(thetalab_headers INTERFACE cxx_std_23)

# Gives a target our warnings and its optimisation level. Targets of one level share one precompiled header.
function(thetalab_compile target speed)
  set(options ${speed} -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
  # The hints about loops and built-ins are for Emscripten's clang.
  list(APPEND options "$<$<CXX_COMPILER_ID:GNU>:-Wno-unknown-pragmas;-Wno-attributes>")
  if(PROJECT_IS_TOP_LEVEL)
    list(APPEND options -Werror)
  endif()
  target_compile_options(${target} PRIVATE ${options})
  if(target MATCHES "_(app|ui)$")
    # Nearly every file of these two includes the whole state, which is half of its time to compile.
    target_precompile_headers(${target} PRIVATE <nlohmann/json.hpp> <app/state.h>)
    # The type name of every lambda in a std::function would otherwise be part of the page's download.
    target_compile_options(${target} PRIVATE $<$<STREQUAL:${speed},-Oz>:-fno-rtti>)
    return()
  endif()
  if(NOT TARGET precompiled${speed})
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(precompiled${speed} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_compile_options(precompiled${speed} PRIVATE ${options})
    target_link_libraries(precompiled${speed} PRIVATE thetalab_headers)
    target_precompile_headers(precompiled${speed} PRIVATE <algorithm> <bitset> <cmath> <functional> <map> <memory>
      <optional> <span> <string> <variant> <vector> <nlohmann/json.hpp>)
  endif()
  target_precompile_headers(${target} REUSE_FROM precompiled${speed})
endfunction()

# One library for each folder of src, and one test program for the folder of tests with the same name.
function(thetalab_module name speed)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  if(NOT sources)
    add_library(thetalab_${name} INTERFACE)
    target_link_libraries(thetalab_${name} INTERFACE thetalab_headers ${ARGN})
    return()
  endif()
  add_library(thetalab_${name} STATIC ${sources})
  add_library(thetalab::${name} ALIAS thetalab_${name})
  target_link_libraries(thetalab_${name} PUBLIC thetalab_headers ${ARGN})
  thetalab_compile(thetalab_${name} ${speed})
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/${name}/*.cpp)
  if(THETALAB_LAB AND tests)
    add_executable(test_${name} EXCLUDE_FROM_ALL ${tests})
    target_link_libraries(test_${name} PRIVATE thetalab_${name} test_support)
    thetalab_compile(test_${name} -O0)
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endfunction()

thetalab_module(base ${lab_speed})
thetalab_module(model ${page_speed} thetalab_base)
thetalab_module(math ${numeric_speed} thetalab_base thetalab_model)
thetalab_module(data ${numeric_speed} thetalab_model)
thetalab_module(nn ${numeric_speed} thetalab_math thetalab_data)
thetalab_module(optim ${numeric_speed} thetalab_math)
thetalab_module(engine ${numeric_speed} thetalab_nn thetalab_optim)

if(NOT THETALAB_LAB)
  return()
endif()

set(zlib ${THETALAB_TOOLCHAIN}/sources/zlib)
set(zlib_sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${zlib}/)
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${zlib})
target_compile_options(zlib PRIVATE -Os -w)

set(imgui ${THETALAB_TOOLCHAIN}/sources/imgui)
add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui} ${imgui}/backends)
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
target_compile_options(imgui PRIVATE -Oz -w)

thetalab_module(document ${page_speed} thetalab_nn zlib)
thetalab_module(formats ${lab_speed} thetalab_document)
thetalab_module(lesson ${page_speed} thetalab_document)
thetalab_module(app ${page_speed} thetalab_lesson thetalab_formats thetalab_engine)
thetalab_module(ui ${page_speed} thetalab_app imgui)

enable_testing()
file(GLOB support CONFIGURE_DEPENDS tests/support/*.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support})
target_include_directories(test_support PUBLIC tests)
target_link_libraries(test_support PUBLIC thetalab_headers)
if(EMSCRIPTEN)
  target_link_options(test_support INTERFACE -O1 -sNODERAWFS -sEXIT_RUNTIME)
  file(CONFIGURE OUTPUT package.json CONTENT "{}")  # Node then reads the test programs as CommonJS.
endif()
add_custom_target(tests)
get_directory_property(test_names TESTS)
list(TRANSFORM test_names PREPEND test_)
add_dependencies(tests ${test_names})

target_link_libraries(test_document PRIVATE thetalab_engine)  # It trains the presets.

include(src/platform/programs.cmake)
