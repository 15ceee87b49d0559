# The runtime as a WebAssembly module. Other compilers only check it.
find_path(SHADERLAB_STB_INCLUDE_DIR stb/stb_image.h REQUIRED)

add_library(shaderlab_web_objects OBJECT)
shaderlab_configure(shaderlab_web_objects)
shaderlab_add_folders(shaderlab_web_objects module webgpu)
target_include_directories(shaderlab_web_objects SYSTEM PRIVATE ${SHADERLAB_STB_INCLUDE_DIR})
target_compile_options(shaderlab_web_objects PRIVATE -Wno-unused-function)  # Of stb's.
target_link_libraries(shaderlab_web_objects PUBLIC shaderlab::opengl PRIVATE fmt::fmt glm::glm)

if(NOT EMSCRIPTEN)
  target_compile_options(shaderlab_web_objects PRIVATE -O0)
  return()
endif()

add_executable(shaderlab_web)
target_link_libraries(shaderlab_web PRIVATE shaderlab_web_objects)
set_target_properties(shaderlab_web PROPERTIES OUTPUT_NAME runtime SUFFIX .js
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/module/library.js)
target_link_options(shaderlab_web PRIVATE ${SHADERLAB_WASM_LINK_OPTIONS} --no-entry
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/module/library.js -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,HEAPU32)
