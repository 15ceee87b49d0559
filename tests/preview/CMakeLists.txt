add_test(NAME preview_test COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/preview.test.js)
set_tests_properties(preview_test PROPERTIES ENVIRONMENT SHADERLABC=$<TARGET_FILE:shaderlabc>)
