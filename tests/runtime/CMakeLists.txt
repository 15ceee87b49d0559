shaderlab_add_test(runtime_test shaderlab::runtime)

# A test counts allocations with its own `operator new`, which clang's TSan would define too.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_link_options(runtime_test PRIVATE -fno-sanitize-link-c++-runtime)
endif()
