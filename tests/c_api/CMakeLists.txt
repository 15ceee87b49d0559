shaderlab_add_test(c_api_test GTest::gmock shaderlab::c)
