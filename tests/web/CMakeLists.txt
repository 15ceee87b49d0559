shaderlab_add_test(web_test shaderlab_render shaderlab_test_support nlohmann_json::nlohmann_json)
target_sources(web_test PRIVATE ../gallery/gallery.cpp ../language/drawing.cpp)

# The package is installed from its tarball into an empty project, which the tests then serve.
set(project ${PROJECT_BINARY_DIR}/web_project)
add_test(NAME web_package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install ${project} $<TARGET_FILE:shaderlabc>)
add_test(NAME web_page_test COMMAND node --test --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/pages.test.js)
set_tests_properties(web_package PROPERTIES FIXTURES_SETUP web_project TIMEOUT 3000)
set_tests_properties(web_test web_page_test PROPERTIES FIXTURES_REQUIRED web_project ENVIRONMENT WEB_PROJECT=${project})

# CTest lists a test that is disabled at the end of every run.
find_program(SHADERLAB_EMCC emcc HINTS ${PROJECT_SOURCE_DIR}/build/emscripten/bin)
if(NOT SHADERLAB_EMCC)
  message(STATUS "Emscripten was not found, so the npm package's tests are disabled")
  set_tests_properties(web_package web_test web_page_test PROPERTIES DISABLED ON)
endif()
