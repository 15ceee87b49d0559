# The compiler's libraries for a cross build, from the source trees in SOURCES. scripts/build-dependencies runs this.
# Only what the project links is built. The libraries' own install rules want everything, so the rules are here.
cmake_minimum_required(VERSION 3.25)
project(shaderlab_dependencies C CXX)
include(Provide.cmake)

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # A variable that is set here decides a library's option.
set(BUILD_SHARED_LIBS OFF)
add_compile_options(-w)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  set(hot -Os)
  set(cold -Os)
else()
  set(hot -O2)
  set(cold -O1)
endif()
set(CMAKE_C_FLAGS_RELEASE "${hot} -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "${hot} -DNDEBUG")

# Headers alone: the build machine's own.
provide_host_headers(boost CLI fast_float glm nlohmann stb toml++ utf8 utf8.h utf8cpp xxhash.h tinyexr.h tiny_gltf.h
  tiny_obj_loader.h vulkan vk_video EGL KHR GL/glcorearb.h)
provide(Boost VERSION 1.81 TARGETS Boost::headers)
provide(CLI11 TARGETS CLI11::CLI11)
provide(glm TARGETS glm::glm)
provide(nlohmann_json TARGETS nlohmann_json::nlohmann_json)
provide(tomlplusplus TARGETS tomlplusplus::tomlplusplus)

# RapidJSON 1.1 has an operator that cannot be instantiated, which Clang refuses from version 19 on.
file(COPY ${HOST_INCLUDE_DIR}/rapidjson DESTINATION ${PROJECT_BINARY_DIR})
file(READ ${PROJECT_BINARY_DIR}/rapidjson/document.h text)
string(REPLACE "{ s = rhs.s; length = rhs.length; }" "= delete;" text "${text}")
file(WRITE ${PROJECT_BINARY_DIR}/rapidjson/document.h "${text}")
provide_headers(${PROJECT_BINARY_DIR}/rapidjson)
provide(RapidJSON)

add_library(fmt ${SOURCES}/fmtlib/src/format.cc)
target_include_directories(fmt PRIVATE ${SOURCES}/fmtlib/include)
provide_headers(${SOURCES}/fmtlib/include/fmt)
provide(fmt TARGETS fmt::fmt ARCHIVES fmt)

file(GLOB sources ${SOURCES}/yaml-cpp/src/*.cpp)
add_library(yaml-cpp ${sources})
target_include_directories(yaml-cpp PRIVATE ${SOURCES}/yaml-cpp/include)
target_precompile_headers(yaml-cpp PRIVATE <map> <memory> <sstream> <string> <vector>)
provide_headers(${SOURCES}/yaml-cpp/include/yaml-cpp)
provide(yaml-cpp TARGETS yaml-cpp ARCHIVES yaml-cpp VARIABLES "YAML_CPP_LIBRARIES yaml-cpp")

# Debian's CMake files for ANTLR name /usr/include.
set(antlr ${SOURCES}/antlr4-cpp-runtime/runtime/src)
file(GLOB_RECURSE sources ${antlr}/*.cpp)
list(FILTER sources EXCLUDE REGEX "Rewriter|InterpreterDataReader")
add_library(antlr4-runtime ${sources})
target_include_directories(antlr4-runtime PRIVATE ${antlr} ${antlr}/atn ${antlr}/dfa ${antlr}/misc ${antlr}/support
  ${antlr}/tree ${antlr}/tree/pattern ${antlr}/tree/xpath ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(antlr4-runtime PRIVATE ANTLR4CPP_STATIC)
target_compile_options(antlr4-runtime PRIVATE ${cold})
set_target_properties(antlr4-runtime PROPERTIES CXX_STANDARD 11 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
if(EMSCRIPTEN)  # Before C++20, libc++ cannot put its `ATN` in a map.
  set_source_files_properties(${antlr}/Parser.cpp PROPERTIES COMPILE_OPTIONS "-std=c++20;-fno-char8_t")
endif()
set_source_files_properties(${antlr}/support/guid.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
provide_headers(${antlr}/ antlr4-runtime)
provide(antlr4-runtime TARGETS antlr4_static ARCHIVES antlr4-runtime DEFINITIONS ANTLR4CPP_STATIC
  VARIABLES "ANTLR4_INCLUDE_DIR \${prefix}/include/antlr4-runtime")

foreach(option BUILD_EXTERNAL ENABLE_CTEST ENABLE_GLSLANG_BINARIES ENABLE_HLSL ENABLE_OPT ENABLE_SPVREMAPPER)
  set(${option} OFF)
endforeach()
set(ENABLE_EXCEPTIONS ON)
set(SKIP_GLSLANG_INSTALL ON)
add_subdirectory(${SOURCES}/glslang glslang EXCLUDE_FROM_ALL)
add_library(glslang-default-resource-limits ${SOURCES}/glslang/StandAlone/ResourceLimits.cpp)
target_include_directories(glslang-default-resource-limits PRIVATE ${SOURCES}/glslang)
provide_headers(${SOURCES}/glslang/glslang)
provide_headers(${SOURCES}/glslang/SPIRV glslang)
provide(glslang TARGETS glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits
  ARCHIVES SPIRV glslang-default-resource-limits glslang MachineIndependent GenericCodeGen OGLCompiler OSDependent)

foreach(option CLI ENABLE_TESTS ENABLE_CPP ENABLE_REFLECT ENABLE_C_API ENABLE_UTIL)
  set(SPIRV_CROSS_${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/spirv-cross spirv-cross EXCLUDE_FROM_ALL)
file(GLOB headers ${SOURCES}/spirv-cross/*.h ${SOURCES}/spirv-cross/*.hpp)
install(FILES ${headers} DESTINATION include/spirv_cross)
foreach(part core glsl msl hlsl)
  provide(spirv_cross_${part} TARGETS spirv-cross-${part} ARCHIVES spirv-cross-${part})
endforeach()

# The optimiser, which only --optimize and --strip run.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/spirv-headers/include)
file(CREATE_LINK ${HOST_INCLUDE_DIR}/spirv ${PROJECT_BINARY_DIR}/spirv-headers/include/spirv SYMBOLIC)
set(SPIRV-Headers_SOURCE_DIR ${PROJECT_BINARY_DIR}/spirv-headers)
set(SPIRV_SKIP_EXECUTABLES ON CACHE BOOL "")
set(SPIRV_WERROR OFF CACHE BOOL "")
set(SKIP_SPIRV_TOOLS_INSTALL ON)
add_subdirectory(${SOURCES}/spirv-tools spirv-tools EXCLUDE_FROM_ALL)
target_precompile_headers(SPIRV-Tools-static PRIVATE ${SOURCES}/spirv-tools/source/pch_source.h)
target_precompile_headers(SPIRV-Tools-opt PRIVATE ${SOURCES}/spirv-tools/source/opt/pch_source_opt.h)
foreach(target SPIRV-Tools-static SPIRV-Tools-opt)
  # For a precompiled header, Emscripten chooses a `longjmp` that does not go with its exceptions.
  target_compile_options(${target} PRIVATE -Os $<$<BOOL:${EMSCRIPTEN}>:-sSUPPORT_LONGJMP=wasm>)
endforeach()
provide_headers(${SOURCES}/spirv-tools/include/spirv-tools)
provide(SPIRV-Tools)
provide(SPIRV-Tools-opt TARGETS SPIRV-Tools-opt ARCHIVES SPIRV-Tools-opt SPIRV-Tools-static)

file(GLOB sources ${SOURCES}/libdeflate/lib/*.c ${SOURCES}/libdeflate/lib/*/*.c)
add_library(deflate ${sources})
target_include_directories(deflate PRIVATE ${SOURCES}/libdeflate)
install(FILES ${SOURCES}/libdeflate/libdeflate.h TYPE INCLUDE)
install(TARGETS deflate DESTINATION lib)

file(GLOB sources ${SOURCES}/zlib/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(z ${sources})
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h TYPE INCLUDE)
install(TARGETS z DESTINATION lib)

# libtiff with its built-in codecs and Deflate.
set(ZLIB_INCLUDE_DIR ${SOURCES}/zlib CACHE PATH "")
set(ZLIB_LIBRARY ${PROJECT_BINARY_DIR}/libz.a CACHE FILEPATH "")
foreach(option tiff-tools tiff-tests tiff-contrib tiff-docs cxx libdeflate jpeg old-jpeg jbig lerc lzma zstd webp)
  set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/tiff tiff EXCLUDE_FROM_ALL)
add_custom_target(all_of_tiff ALL DEPENDS tiff)
install(FILES ${SOURCES}/tiff/libtiff/tiff.h ${SOURCES}/tiff/libtiff/tiffio.h ${SOURCES}/tiff/libtiff/tiffvers.h
  ${PROJECT_BINARY_DIR}/tiff/libtiff/tiffconf.h TYPE INCLUDE)
install(FILES $<TARGET_FILE:tiff> DESTINATION lib)
