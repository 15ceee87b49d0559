add_library(shaderlab_editor STATIC)
shaderlab_configure(shaderlab_editor)
shaderlab_add_folders(shaderlab_editor .)
target_link_libraries(shaderlab_editor PUBLIC shaderlab::compiler PRIVATE fmt::fmt)
