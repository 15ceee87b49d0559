# The command as WebAssembly, which runtime/web/src/compiler binds. Other compilers only check it.
add_library(shaderlab_wasm_objects OBJECT input.cpp no_drawing.cpp sleep.cpp)
shaderlab_configure(shaderlab_wasm_objects)
target_link_libraries(shaderlab_wasm_objects PUBLIC shaderlab_cli shaderlab_lsp CLI11::CLI11)
if(NOT EMSCRIPTEN)
  target_compile_options(shaderlab_wasm_objects PRIVATE -O0)
  return()
endif()
target_sources(shaderlab_wasm_objects PRIVATE ../cli/main.cpp)

# The two have the same .wasm file. Their JavaScript gives it files in memory, or Node's.
foreach(files memory disk)
  add_executable(shaderlab_wasm_${files})
  target_link_libraries(shaderlab_wasm_${files} PRIVATE shaderlab_wasm_objects)
  set_target_properties(shaderlab_wasm_${files} PROPERTIES OUTPUT_NAME ${files} SUFFIX .js
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
  # The stack is what code at the limits needs, and comes first so that an overflow traps.
  target_link_options(shaderlab_wasm_${files} PRIVATE ${SHADERLAB_WASM_LINK_OPTIONS}
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/library.js -sINVOKE_RUN=0 -sSTACK_SIZE=64MB LINKER:--stack-first
    -sINITIAL_HEAP=32MB -sMAXIMUM_MEMORY=4GB -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,stackSave,stackRestore)
endforeach()
target_link_options(shaderlab_wasm_memory PRIVATE -sENVIRONMENT=web,worker)
target_link_options(shaderlab_wasm_disk PRIVATE -sENVIRONMENT=node -sNODERAWFS)
