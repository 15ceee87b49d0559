find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)
foreach(part core glsl msl hlsl)
  find_package(spirv_cross_${part} REQUIRED)
endforeach()
find_package(Boost 1.75 CONFIG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(RapidJSON REQUIRED)
find_path(SHADERLAB_FAST_FLOAT_DIR fast_float/fast_float.h REQUIRED)
shaderlab_prefer_static(yaml yaml-cpp ${YAML_CPP_LIBRARIES})

file(GLOB_RECURSE stdlib CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/stdlib/*)
add_custom_command(OUTPUT embedded/stdlib.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/stdlib -DOUTPUT=embedded/stdlib.inc -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${stdlib} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

# The disk cache must not outlive a change to anything that makes its entries.
file(GLOB_RECURSE own CONFIGURE_DEPENDS *.cpp *.h *.def ../grammar/*.g4 ../runtime/*.cpp ../runtime/*.h)
list(FILTER own EXCLUDE REGEX "/runtime/vulkan/|/compiler/editor/")
string(REPLACE ";" "\n" paths "${own};${stdlib};$<TARGET_FILE:glslang::SPIRV>;$<TARGET_FILE:spirv-cross-glsl>")
file(GENERATE OUTPUT build_id_inputs.txt CONTENT "${paths}")
add_custom_command(OUTPUT embedded/build_id.inc
  COMMAND ${CMAKE_COMMAND} -DLIST=build_id_inputs.txt -DOUTPUT=embedded/build_id.inc -P ${PROJECT_SOURCE_DIR}/cmake/BuildId.cmake
  DEPENDS ${own} ${stdlib} glslang::SPIRV spirv-cross-glsl)

add_library(shaderlab_compiler STATIC embedded/stdlib.inc embedded/build_id.inc)
add_library(shaderlab::compiler ALIAS shaderlab_compiler)
shaderlab_configure(shaderlab_compiler)
# In the order of the pipeline.
shaderlab_add_folders(shaderlab_compiler support source project graph shaderlab surface fixed_function variants
  preprocess prune syntax typecheck ir lint lower targets wgsl/passes wgsl glsl/passes glsl hlsl backend driver cache live)
target_include_directories(shaderlab_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_link_libraries(shaderlab_compiler PUBLIC shaderlab::runtime
  PRIVATE shaderlab_grammar glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt
          spirv-cross-msl spirv-cross-hlsl spirv-cross-glsl spirv-cross-core
          fmt::fmt $<BUILD_INTERFACE:Boost::headers>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads ${yaml})
target_include_directories(shaderlab_compiler SYSTEM PRIVATE ${xxhash_INCLUDE_DIRS} ${RAPIDJSON_INCLUDE_DIRS} ${SHADERLAB_FAST_FLOAT_DIR})
# RapidJSON 1.1 adds to a null pointer while its stacks are empty.
set_source_files_properties(graph/json.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
# A program may also load the C library, and with it shared copies of these, which must not destroy the program's own.
target_link_options(shaderlab_compiler INTERFACE
  $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs=libantlr4-runtime.a:libyaml-cpp.a>)

if(NOT EMSCRIPTEN)
  add_subdirectory(c_api)
endif()
add_subdirectory(editor)
