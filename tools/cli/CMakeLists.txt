find_package(CLI11 REQUIRED)
if(MINGW)  # GCC 12 does not read a narrow std::filesystem::path as UTF-8 there.
  target_compile_definitions(CLI11::CLI11 INTERFACE CLI11_HAS_FILESYSTEM=0)
endif()
find_package(tomlplusplus REQUIRED)

# All but `main`, so that tests can call it.
add_library(shaderlab_cli STATIC baseline.cpp c_header.cpp commands.cpp config_file.cpp depfile.cpp inputs.cpp
  inspect_folder.cpp inspect_material.cpp interrupt.cpp jobs.cpp outputs.cpp print.cpp progress.cpp report.cpp terminal.cpp
  watch.cpp)
shaderlab_configure(shaderlab_cli)
target_compile_definitions(shaderlab_cli PUBLIC SHADERLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(shaderlab_cli PUBLIC shaderlab::assets PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
# From its headers alone, so that the command loads no library for it.
target_include_directories(shaderlab_cli SYSTEM PRIVATE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
if(EMSCRIPTEN OR (SHADERLAB_BUILD_TESTS AND LINUX))
  add_subdirectory(../wasm wasm)
endif()
if(EMSCRIPTEN)
  return()
endif()

add_subdirectory(render)
target_link_libraries(shaderlab_render PRIVATE shaderlab_cli)

add_executable(shaderlabc main.cpp)
add_executable(shaderlab::shaderlabc ALIAS shaderlabc)
shaderlab_configure(shaderlabc)
target_link_libraries(shaderlabc PRIVATE shaderlab_lsp shaderlab_preview shaderlab_render shaderlab_cli CLI11::CLI11)
set_target_properties(shaderlabc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(LINUX)
  target_sources(shaderlabc PRIVATE without_jbig.cpp)
elseif(WIN32)
  enable_language(RC)
  target_sources(shaderlabc PRIVATE windows/shaderlabc.rc)
  set_source_files_properties(windows/shaderlabc.rc PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/windows
    OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/shaderlabc.manifest)
  # The main thread compiles too, and would have 1 or 2 MB of stack.
  if(MSVC)
    target_link_options(shaderlabc PRIVATE /MANIFEST:NO /STACK:8388608)
  else()
    target_link_options(shaderlabc PRIVATE -municode LINKER:--stack,8388608)
  endif()
endif()
if(SHADERLAB_QUICK_START)
  shaderlab_start_quickly(shaderlabc)
endif()
