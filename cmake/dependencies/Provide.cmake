# Fills the prefix so that `find_package` finds the same names there as on Debian.

set(HOST_INCLUDE_DIR /usr/include CACHE PATH "Where the build machine has its libraries' headers")

# provide(<package> [VERSION <version>] [TARGETS <name>...] [ARCHIVES <target>...]
#         [DEFINITIONS <macro>...] [VARIABLES "<name> <value>"...])
#
# Builds and installs the archives, and writes the package's file. Each of its targets links them all, in their order.
function(provide package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" VERSION "TARGETS;ARCHIVES;DEFINITIONS;VARIABLES")
  set(files "")
  foreach(archive IN LISTS arg_ARCHIVES)
    set_target_properties(${archive} PROPERTIES EXCLUDE_FROM_ALL OFF)
    install(FILES $<TARGET_FILE:${archive}> DESTINATION lib)
    list(APPEND files "\${prefix}/lib/$<TARGET_FILE_NAME:${archive}>")
  endforeach()
  list(POP_FRONT files first)
  set(kind INTERFACE)
  set(location "")
  if(first)
    set(kind STATIC)
    set(location "IMPORTED_LOCATION \"${first}\"")
  endif()

  set(text "block(PROPAGATE")
  foreach(variable IN LISTS arg_VARIABLES)
    string(REGEX MATCH "^[^ ]+" name ${variable})
    string(APPEND text " ${name}")
  endforeach()
  string(APPEND text ")\ncmake_path(SET prefix NORMALIZE \${CMAKE_CURRENT_LIST_DIR}/../..)\n")
  foreach(target IN LISTS arg_TARGETS)
    string(APPEND text "if(NOT TARGET ${target})\n  add_library(${target} ${kind} IMPORTED)\n"
      "  set_target_properties(${target} PROPERTIES ${location} INTERFACE_INCLUDE_DIRECTORIES \"\${prefix}include\"\n"
      "    INTERFACE_LINK_LIBRARIES \"${files}\" INTERFACE_COMPILE_DEFINITIONS \"${arg_DEFINITIONS}\")\nendif()\n")
  endforeach()
  foreach(variable IN LISTS arg_VARIABLES)
    string(APPEND text "set(${variable})\n")
  endforeach()
  string(REPLACE "{prefix}/" "{prefix}" text "${text}endblock()\n")
  file(GENERATE OUTPUT packages/${package}/${package}Config.cmake CONTENT "${text}")
  if(arg_VERSION)
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(packages/${package}/${package}ConfigVersion.cmake VERSION ${arg_VERSION}
      COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  endif()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/packages/${package} DESTINATION share)
endfunction()

# provide_headers(<folder> [<folder under include/>])
function(provide_headers folder)
  install(DIRECTORY ${folder} DESTINATION include/${ARGN} FILES_MATCHING REGEX "\\.(h|hpp)$")
endfunction()

# Links files and folders of the build machine's headers into the prefix. The rest of them are not for the target.
function(provide_host_headers)
  foreach(name IN LISTS ARGN)
    cmake_path(GET name PARENT_PATH folder)
    file(MAKE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/include/${folder})
    file(CREATE_LINK ${HOST_INCLUDE_DIR}/${name} ${CMAKE_INSTALL_PREFIX}/include/${name} SYMBOLIC)
  endforeach()
endfunction()
