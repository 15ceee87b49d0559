shaderlab_add_test(render_test shaderlab_render)
add_test(NAME render_command_test COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command_test.sh $<TARGET_FILE:shaderlabc>)
