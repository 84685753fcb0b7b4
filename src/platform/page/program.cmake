if(EMSCRIPTEN)
  thetalab_wasm_program(page thetalab_ui)
  # Only window.cpp needs SDL's headers, and asking for them slows the compiler's start.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/window.cpp PROPERTIES COMPILE_OPTIONS -sUSE_SDL=2)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/renderer.cpp PROPERTIES
    COMPILE_OPTIONS "-Wno-c23-extensions;--embed-dir=${PROJECT_SOURCE_DIR}/shaders")
  target_link_options(page PRIVATE -sUSE_SDL=2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sMAXIMUM_MEMORY=2GB
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPF32,HEAPF64 $<$<NOT:$<BOOL:${THETALAB_QUICK}>>:-Os>)
  foreach(unused CalculateBlit RLESurface UnRLESurface AudioInit AudioQuit JoystickInit JoystickQuit JoystickUpdate
          JoystickEventState NumJoysticks GameControllerInit GameControllerQuit)
    target_link_options(page PRIVATE -Wl,--wrap=SDL_${unused})
  endforeach()
endif()
