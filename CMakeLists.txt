cmake_minimum_required(VERSION 3.25)
project(shaderlab VERSION 0.1.0 DESCRIPTION "A compiler for Unity's ShaderLab that needs no Unity" LANGUAGES C CXX)

option(SHADERLAB_BUILD_TESTS "Build the tests, benchmarks and example programs" ${PROJECT_IS_TOP_LEVEL})
option(SHADERLAB_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

include(cmake/StaticLibrary.cmake)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_subdirectory(grammar)
add_subdirectory(runtime)
add_subdirectory(compiler)

if(SHADERLAB_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
