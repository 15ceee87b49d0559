# Builds as a part of the project, or alone against an installed one.
cmake_minimum_required(VERSION 3.25)
project(shaderlab_clients C CXX)

if(NOT TARGET shaderlab::runtime)
  find_package(shaderlab REQUIRED COMPONENTS vulkan c_runtime)
endif()
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
add_library(client_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(client_stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_link_libraries(client_stb PUBLIC $<$<BOOL:${UNIX}>:m>)
set(textures ${CMAKE_CURRENT_SOURCE_DIR}/textures)

find_package(Vulkan REQUIRED)
add_executable(vulkan_client vulkan/gpu.cpp vulkan/main.cpp)
target_link_libraries(vulkan_client PRIVATE shaderlab::vulkan Vulkan::Vulkan client_stb)
target_compile_definitions(vulkan_client PRIVATE SHADERS="${CMAKE_CURRENT_BINARY_DIR}/vulkan_scene")
shaderlab_add_shaders(vulkan_client OUTPUT_DIR vulkan_scene SHADERS builtin:Diffuse builtin:Transparent/Diffuse)

add_executable(vulkan_draws vulkan/gpu.cpp single_draws/vulkan.cpp)
target_link_libraries(vulkan_draws PRIVATE shaderlab::vulkan Vulkan::Vulkan client_stb)
target_compile_definitions(vulkan_draws PRIVATE TEXTURES="${textures}" SHADERS="${CMAKE_CURRENT_BINARY_DIR}/vulkan")
shaderlab_add_shaders(vulkan_draws BASE_DIR shaders OUTPUT_DIR vulkan
  SHADERS shaders/tiles.shader shaders/outline.shader shaders/matcap.shader builtin:Standard
  OPTIONS --conventions right-handed,counter-clockwise,forward-z --vary INVERT -k _NORMALMAP --pass ForwardBase,Always)

find_package(SDL3 CONFIG QUIET HINTS ${CMAKE_BINARY_DIR}/sdl3)
if(SDL3_FOUND)
  add_executable(sdl3_client sdl3/main.c)
  target_link_libraries(sdl3_client PRIVATE shaderlab::c_runtime SDL3::SDL3 client_stb)
  target_compile_definitions(sdl3_client PRIVATE SHADERS="${CMAKE_CURRENT_BINARY_DIR}/sdl3_scene")
  # The window does not encode sRGB, so the shaders work in gamma space.
  shaderlab_add_shaders(sdl3_client OUTPUT_DIR sdl3_scene PACK SHADERS builtin:Diffuse builtin:Transparent/Diffuse
    OPTIONS --target glsl --color-space gamma)

  add_executable(sdl3_draws single_draws/sdl3_gpu.c)
  target_link_libraries(sdl3_draws PRIVATE shaderlab::c_runtime SDL3::SDL3 client_stb)
  target_compile_definitions(sdl3_draws PRIVATE MATERIAL="${CMAKE_CURRENT_BINARY_DIR}/sdl3/tiles.material.json")
  shaderlab_add_shaders(sdl3_draws BASE_DIR materials OUTPUT_DIR sdl3 PACK SHADERS materials/tiles.mat
    OPTIONS --target spirv,msl --bindings sdl3 --pass ForwardBase)
else()
  message(STATUS "SDL3 was not found, so the SDL3 clients are not built; set SDL3_ROOT to build them")
endif()
