cmake_minimum_required(VERSION 3.25)
project(shaderlab VERSION 0.1.0 DESCRIPTION "A compiler for Unity's ShaderLab that needs no Unity" LANGUAGES C CXX)

option(SHADERLAB_BUILD_TESTS "Build the tests, benchmarks and example programs" ${PROJECT_IS_TOP_LEVEL})
option(SHADERLAB_BUILD_COMPILER "Build the compiler, the C API and shaderlabc, as well as the runtime" ON)
option(SHADERLAB_INSTALL "Add the install rules and CPack" ${PROJECT_IS_TOP_LEVEL})
option(SHADERLAB_QUICK_START "Link the C++ library and fmt into shaderlabc" ON)
option(SHADERLAB_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

include(cmake/AddShaders.cmake)
include(cmake/QuickStart.cmake)
include(cmake/StaticLibrary.cmake)
include(cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED libxxhash)

add_subdirectory(runtime)
if(SHADERLAB_BUILD_COMPILER)
  add_subdirectory(grammar)
  add_subdirectory(compiler)
endif()

if(SHADERLAB_INSTALL)
  include(cmake/Install.cmake)
endif()

if(SHADERLAB_BUILD_TESTS AND SHADERLAB_BUILD_COMPILER)
  enable_testing()
  add_subdirectory(tests)
endif()
