find_package(glm REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(SHADERLAB_DEFLATE_DIR libdeflate.h REQUIRED)
find_library(SHADERLAB_DEFLATE_LIBRARY NAMES deflate deflatestatic REQUIRED)
shaderlab_prefer_static(image_libraries deflate ${SHADERLAB_DEFLATE_LIBRARY})
# libtiff's archive needs those of all its codecs, which only pkg-config can name.
if(LINUX)
  find_package(PkgConfig QUIET)
endif()
if(PKG_CONFIG_FOUND)
  pkg_check_modules(tiff QUIET libtiff-4)
endif()
if(tiff_STATIC_LIBRARIES)
  list(REMOVE_ITEM tiff_STATIC_LIBRARIES m pthread)
  foreach(name IN LISTS tiff_STATIC_LIBRARIES)
    shaderlab_prefer_static(library ${name} ${name})
    list(APPEND image_libraries ${library})
  endforeach()
else()
  list(APPEND image_libraries TIFF::TIFF ZLIB::ZLIB)
endif()

# The readers of meshes and other images are compiled in from their headers, which is all that every system has of them.
find_path(SHADERLAB_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(SHADERLAB_TINYGLTF_DIR tiny_gltf.h REQUIRED)
find_path(SHADERLAB_TINYOBJ_DIR tiny_obj_loader.h REQUIRED)
find_path(SHADERLAB_TINYEXR_DIR tinyexr.h REQUIRED)
file(CONFIGURE OUTPUT exr_reader.cpp CONTENT [[
#include <zlib.h>
#define TINYEXR_USE_MINIZ 0
#define TINYEXR_IMPLEMENTATION
#include <tinyexr.h>
]])
file(CONFIGURE OUTPUT stb_readers.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#if __has_include(<stb_image_resize2.h>)
#include <stb_image_resize2.h>
#else
#include <stb_image_resize.h>
#endif
]])
file(CONFIGURE OUTPUT mesh_readers.cpp CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
]])
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/mesh_readers.cpp ${CMAKE_CURRENT_BINARY_DIR}/exr_reader.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-w$<SEMICOLON>-O1>)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/stb_readers.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-w>)

file(GLOB shaders CONFIGURE_DEPENDS scene/shaders/*.shader)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(entries "")
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  shaderlab_string_literal(text ${shader})
  string(APPEND entries "{\"/${name}\", ${text}},\n")
endforeach()
file(CONFIGURE OUTPUT own_shaders.inc CONTENT "@entries@" @ONLY)

add_library(shaderlab_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/mesh_readers.cpp ${CMAKE_CURRENT_BINARY_DIR}/exr_reader.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/stb_readers.cpp)
add_library(shaderlab::assets ALIAS shaderlab_assets)
shaderlab_configure(shaderlab_assets)
shaderlab_add_folders(shaderlab_assets . materials scene)
target_include_directories(shaderlab_assets PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(shaderlab_assets SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR} ${SHADERLAB_STB_DIR} ${SHADERLAB_TINYGLTF_DIR} ${SHADERLAB_TINYOBJ_DIR}
  ${SHADERLAB_TINYEXR_DIR} ${SHADERLAB_DEFLATE_DIR} ${TIFF_INCLUDE_DIRS})
target_compile_definitions(shaderlab_assets PRIVATE
  TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
target_link_libraries(shaderlab_assets PUBLIC shaderlab::compiler nlohmann_json::nlohmann_json
                      PRIVATE fmt::fmt $<BUILD_INTERFACE:glm::glm> ${image_libraries})
