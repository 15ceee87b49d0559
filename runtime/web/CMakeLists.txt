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
# Above -O1 the link runs Binaryen, of which conda-forge pairs Emscripten with too old a version.
target_link_options(shaderlab_web PRIVATE -O1 -sASSERTIONS=0 LINKER:--strip-all --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/module/library.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,HEAPU32)
