# The same program twice. Threads need shared memory, which only a cross-origin isolated page may have.
if(EMSCRIPTEN)
  thetalab_wasm_program(trainer thetalab_engine)
  thetalab_wasm_program(trainer_threads thetalab_engine)
  if(NOT THETALAB_QUICK)
    target_compile_options(trainer_threads PRIVATE -pthread)
    target_link_options(trainer_threads PRIVATE -pthread -Wno-pthreads-mem-growth -sPTHREAD_POOL_SIZE_STRICT=0
      -sDEFAULT_PTHREAD_STACK_SIZE=256KB)
  endif()
endif()
