# Settings that all of the project's own targets share.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
endif()
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
endif()

# Above -O1 the link runs Binaryen, of which conda-forge pairs Emscripten with too old a version.
set(SHADERLAB_WASM_LINK_OPTIONS -O1 -sASSERTIONS=0 LINKER:--strip-all -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(SHADERLAB_CCACHE ccache)
  if(SHADERLAB_CCACHE AND NOT MSVC)
    # Paths relative to the checkout let several checkouts share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${SHADERLAB_CCACHE})
  endif()
endif()

# Language level, warnings, and includes by path from the project's root.
function(shaderlab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  if(NOT MSVC)
    # GCC 12 reports false overlaps inside std::string at -O2.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${SHADERLAB_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

# Adds every .cpp file of the given folders to a target.
function(shaderlab_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()
