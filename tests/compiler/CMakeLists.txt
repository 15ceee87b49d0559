shaderlab_add_test(compiler_test shaderlab_test_support)

# A refusal must come before the input has used up the machine. Sanitizers map more memory than any cap allows.
if(LINUX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME limits_under_a_cap
           COMMAND prlimit --data=1000000000 --cpu=60 $<TARGET_FILE:compiler_test> --gtest_filter=Limits.*)
endif()
