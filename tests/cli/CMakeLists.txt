shaderlab_add_test(cli_test GTest::gmock shaderlab_test_support nlohmann_json::nlohmann_json)
add_dependencies(cli_test shaderlabc)
