# find_package(shaderlab [COMPONENTS runtime frame vulkan opengl compiler assets c c_runtime shaderlabc]).
# With no components: all that are installed.
include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/AddShaders.cmake)

set(_shaderlab_parts "")
foreach(_shaderlab_part runtime frame vulkan opengl compiler assets c c_runtime shaderlabc)
  if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/shaderlab-${_shaderlab_part}-targets.cmake AND (NOT shaderlab_FIND_COMPONENTS
     OR _shaderlab_part IN_LIST shaderlab_FIND_COMPONENTS OR _shaderlab_part STREQUAL "shaderlabc"))
    list(APPEND _shaderlab_parts ${_shaderlab_part})
  endif()
endforeach()

# The C++ libraries are static, so their users link what they link.
if("assets" IN_LIST _shaderlab_parts)
  list(PREPEND _shaderlab_parts compiler)
  find_dependency(nlohmann_json)
  find_dependency(TIFF)
  find_dependency(ZLIB)
endif()
if(_shaderlab_parts MATCHES "vulkan|opengl")
  list(PREPEND _shaderlab_parts frame)
endif()
if(_shaderlab_parts MATCHES "(^|;)runtime|frame|compiler")
  list(PREPEND _shaderlab_parts runtime)
  find_dependency(fmt)
endif()
if("compiler" IN_LIST _shaderlab_parts)
  foreach(_shaderlab_part Threads SPIRV-Tools SPIRV-Tools-opt glslang spirv_cross_core spirv_cross_glsl
                          spirv_cross_msl spirv_cross_hlsl yaml-cpp antlr4-runtime)
    find_dependency(${_shaderlab_part})
  endforeach()
endif()

foreach(_shaderlab_part IN LISTS _shaderlab_parts)
  include(${CMAKE_CURRENT_LIST_DIR}/shaderlab-${_shaderlab_part}-targets.cmake)
  set(shaderlab_${_shaderlab_part}_FOUND TRUE)
endforeach()
foreach(_shaderlab_part IN LISTS shaderlab_FIND_COMPONENTS)
  if(shaderlab_FIND_REQUIRED_${_shaderlab_part} AND NOT shaderlab_${_shaderlab_part}_FOUND)
    set(shaderlab_FOUND FALSE)
    set(shaderlab_NOT_FOUND_MESSAGE "this installation has no component `${_shaderlab_part}`")
  endif()
endforeach()
