shaderlab_add_test(shaderlab_test shaderlab::compiler)
