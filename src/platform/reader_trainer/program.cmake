# Trains the digit-reader preset. It runs natively, and is no part of the site.
if(NOT EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
  add_executable(reader_trainer EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(reader_trainer PRIVATE thetalab_document thetalab_engine)
  thetalab_compile(reader_trainer ${numeric_speed})
endif()
