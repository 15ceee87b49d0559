add_subdirectory(${PROJECT_SOURCE_DIR}/examples/clients ${PROJECT_BINARY_DIR}/clients)

shaderlab_add_test(clients_test shaderlab_test_support client_stb)
add_dependencies(clients_test shaderlabc vulkan_client vulkan_draws)
shaderlab_configure(vulkan_client)
shaderlab_configure(vulkan_draws)
set_tests_properties(clients_test PROPERTIES ENVIRONMENT GTEST_FILTER=-*Sdl3*)

# CTest lists a test that is disabled at the end of every run.
add_test(NAME sdl3_client_test COMMAND clients_test --gtest_filter=*Sdl3*)
if(TARGET sdl3_client)
  foreach(client sdl3_client sdl3_draws)
    add_dependencies(clients_test ${client})
    target_compile_options(${client} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  endforeach()
else()
  set_tests_properties(sdl3_client_test PROPERTIES DISABLED ON)
endif()
