shaderlab_add_test(targets_test GTest::gmock shaderlab_test_support shaderlab::vulkan)

# Only Apple's tools compile Metal. Elsewhere CTest lists this test as disabled.
set_tests_properties(targets_test PROPERTIES ENVIRONMENT GTEST_FILTER=-*Xcrun*)
add_test(NAME xcrun_metal_test COMMAND targets_test --gtest_filter=*Xcrun* WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
find_program(SHADERLAB_XCRUN xcrun)
if(NOT SHADERLAB_XCRUN)
  set_tests_properties(xcrun_metal_test PROPERTIES DISABLED ON)
endif()
