find_package(GTest REQUIRED)

# One test program from the .cpp files of the calling folder. The arguments after the name are libraries.
function(shaderlab_add_test name)
  add_executable(${name})
  shaderlab_configure(${name})
  shaderlab_add_folders(${name} .)
  target_link_libraries(${name} PRIVATE GTest::gtest_main fmt::fmt ${ARGN})
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)  # Test code is slow to optimise and quick to run.
  endif()
  # Tests name their data by paths from the project's root.
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
