find_package(Boost 1.75 CONFIG REQUIRED)

file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page page/*.html page/*.css page/*.js)
set(entries "")
foreach(name IN LISTS names)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
  shaderlab_string_literal(text ${CMAKE_CURRENT_SOURCE_DIR}/page/${name})
  string(APPEND entries "{\"${name}\", ${text}},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/page.inc CONTENT "@entries@" @ONLY)

add_library(shaderlab_preview STATIC)
shaderlab_configure(shaderlab_preview)
shaderlab_add_folders(shaderlab_preview .)
target_include_directories(shaderlab_preview PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
# Boost.Beast is all headers, so the command loads no library for it.
target_link_libraries(shaderlab_preview PRIVATE shaderlab_render shaderlab_cli Boost::headers fmt::fmt
  nlohmann_json::nlohmann_json $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>)
