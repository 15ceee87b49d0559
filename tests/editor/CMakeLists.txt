add_test(NAME editor_test COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/protocol.test.js ${CMAKE_CURRENT_SOURCE_DIR}/editors.test.js)
set_tests_properties(editor_test PROPERTIES ENVIRONMENT SHADERLABC=$<TARGET_FILE:shaderlabc>)
