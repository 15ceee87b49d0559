find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(SPIRV-Tools REQUIRED)

add_library(shaderlab_test_support STATIC)
shaderlab_configure(shaderlab_test_support)
shaderlab_add_folders(shaderlab_test_support .)
target_link_libraries(shaderlab_test_support PUBLIC shaderlab::compiler OpenGL::OpenGL PRIVATE OpenGL::EGL SPIRV-Tools-static)
set_source_files_properties(scratch.cpp PROPERTIES
  COMPILE_DEFINITIONS "SHADERLAB_SOURCE=\"${PROJECT_SOURCE_DIR}\";SHADERLAB_BUILD=\"${PROJECT_BINARY_DIR}\"")
