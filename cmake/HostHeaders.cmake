# For a cross build: the libraries that can be used as headers alone, taken from the build machine's packages.
# They are linked into a folder of their own, because the rest of that machine's headers are not for the target.

set(SHADERLAB_HOST_INCLUDE_DIR /usr/include CACHE PATH "Where the build machine has its libraries' headers")
set(SHADERLAB_HOST_HEADERS ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${SHADERLAB_HOST_HEADERS})
foreach(name fmt nlohmann glm stb xxhash.h)
  file(CREATE_LINK ${SHADERLAB_HOST_INCLUDE_DIR}/${name} ${SHADERLAB_HOST_HEADERS}/${name} SYMBOLIC)
endforeach()
foreach(name GL/glcorearb.h KHR/khrplatform.h)
  configure_file(${SHADERLAB_HOST_INCLUDE_DIR}/${name} ${SHADERLAB_HOST_HEADERS}/${name} COPYONLY)
endforeach()

foreach(target fmt::fmt nlohmann_json::nlohmann_json glm::glm)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${SHADERLAB_HOST_HEADERS})
endforeach()
# With a fixed separator fmt needs no locales, which are a tenth of the runtime's module.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=0)
set(xxhash_INCLUDE_DIRS ${SHADERLAB_HOST_HEADERS})
set(SHADERLAB_STB_INCLUDE_DIR ${SHADERLAB_HOST_HEADERS} CACHE PATH "")
set(SHADERLAB_OPENGL_INCLUDE_DIR ${SHADERLAB_HOST_HEADERS} CACHE PATH "")
