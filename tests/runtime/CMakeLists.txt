shaderlab_add_test(runtime_test shaderlab::runtime)
