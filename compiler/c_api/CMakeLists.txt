add_library(shaderlab_c SHARED)
add_library(shaderlab::c ALIAS shaderlab_c)
shaderlab_configure(shaderlab_c)
shaderlab_add_folders(shaderlab_c .)
target_include_directories(shaderlab_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(shaderlab_c PRIVATE SHADERLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(shaderlab_c PRIVATE shaderlab::compiler)
set_target_properties(shaderlab_c PROPERTIES OUTPUT_NAME shaderlab VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} INTERFACE_COMPILE_FEATURES "")

# An engine may have its own glslang or SPIRV-Cross, so only our functions are exported.
if(LINUX)
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: shaderlab_*; local: *; };\n")
  target_link_options(shaderlab_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()
