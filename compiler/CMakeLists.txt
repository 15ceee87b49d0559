add_library(shaderlab_compiler STATIC)
add_library(shaderlab::compiler ALIAS shaderlab_compiler)
shaderlab_configure(shaderlab_compiler)
shaderlab_add_folders(shaderlab_compiler support source preprocess prune syntax typecheck ir lower surface fixed_function shaderlab)
target_include_directories(shaderlab_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(shaderlab_compiler PUBLIC shaderlab::runtime PRIVATE fmt::fmt PkgConfig::xxhash)
target_link_libraries(shaderlab_compiler PRIVATE shaderlab_grammar)

shaderlab_add_folders(shaderlab_compiler live project)
find_package(yaml-cpp REQUIRED)
shaderlab_prefer_static(yaml yaml-cpp ${YAML_CPP_LIBRARIES})
target_link_libraries(shaderlab_compiler PRIVATE ${yaml})

add_subdirectory(cli/render)
