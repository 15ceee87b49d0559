# `cmake --install` and CPack. Nothing that is installed names the prefix, so the tree may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/shaderlab)

# Each component has its own export, so that a user needs only the libraries that it links.
function(shaderlab_install component)
  foreach(target IN LISTS ARGN)
    string(REPLACE shaderlab_ "" name ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  endforeach()
  install(TARGETS ${ARGN} EXPORT ${component} COMPONENT ${component} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${component} NAMESPACE shaderlab:: FILE shaderlab-${component}-targets.cmake DESTINATION ${package_dir}
    COMPONENT ${component})
endfunction()

shaderlab_install(runtime shaderlab_runtime)
shaderlab_install(frame shaderlab_frame)
shaderlab_install(vulkan shaderlab_vulkan)
shaderlab_install(opengl shaderlab_opengl)
shaderlab_install(c_runtime shaderlab_c_runtime)
install(DIRECTORY runtime/include/ runtime/frame/include/ runtime/vulkan/include/ runtime/opengl/include/ TYPE INCLUDE)
install(DIRECTORY runtime/c_api/include/ TYPE INCLUDE COMPONENT c_runtime)

if(SHADERLAB_BUILD_COMPILER)
  shaderlab_install(compiler shaderlab_compiler shaderlab_grammar)
  shaderlab_install(assets shaderlab_assets)
  shaderlab_install(c shaderlab_c)
  shaderlab_install(shaderlabc shaderlabc)
  install(DIRECTORY assets/include/ compiler/include/ TYPE INCLUDE)
  list(APPEND c_libraries shaderlab)
endif()

file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library shaderlab-runtime ${c_libraries})
  configure_file(cmake/shaderlab.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

write_basic_package_version_file(shaderlab-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/shaderlab-config.cmake cmake/AddShaders.cmake ${PROJECT_BINARY_DIR}/shaderlab-config-version.cmake
  DESTINATION ${package_dir} COMPONENT common)
install(DIRECTORY docs/ TYPE DOC COMPONENT common)
install(FILES LICENSE TYPE DOC COMPONENT common)
# scripts/release writes it.
install(FILES ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt TYPE DOC COMPONENT common OPTIONAL)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The shaderlabc project")
  set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd, libegl1")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libvulkan-dev, glslang-dev, spirv-tools, libspirv-cross-c-shared-dev, \
libantlr4-runtime-dev, uuid-dev, libyaml-cpp-dev, nlohmann-json3-dev, libtiff-dev, libdeflate-dev")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
