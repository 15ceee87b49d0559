find_package(antlr4-runtime REQUIRED)
set(SHADERLAB_ANTLR_JAR "" CACHE FILEPATH "ANTLR's tool, of the runtime's version, where there is no `antlr4` command")
if(SHADERLAB_ANTLR_JAR)
  find_package(Java REQUIRED COMPONENTS Runtime)
  set(SHADERLAB_ANTLR ${Java_JAVA_EXECUTABLE} -jar ${SHADERLAB_ANTLR_JAR})
else()
  find_program(SHADERLAB_ANTLR antlr4 REQUIRED)
endif()

set(generated ShaderLabLexer.cpp ShaderLabLexer.h ShaderLabParser.cpp ShaderLabParser.h)
list(TRANSFORM generated PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(
  OUTPUT ${generated}
  COMMAND ${SHADERLAB_ANTLR} -Dlanguage=Cpp -no-listener -Werror -package shaderlab::grammar
          -o ${CMAKE_CURRENT_BINARY_DIR} ShaderLabLexer.g4 ShaderLabParser.g4
  DEPENDS ShaderLabLexer.g4 ShaderLabParser.g4
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Generating the ShaderLab parser")

# Clang rejects one header of runtime 4.9, which nothing here uses. The generated code finds this copy first.
file(READ ${ANTLR4_INCLUDE_DIR}/antlr4-runtime.h umbrella)
string(REPLACE "#include \"misc/InterpreterDataReader.h\"" "" umbrella "${umbrella}")
file(CONFIGURE OUTPUT antlr4-runtime.h CONTENT "@umbrella@" @ONLY)

add_library(shaderlab_grammar STATIC ${generated})
target_include_directories(shaderlab_grammar SYSTEM PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}> $<BUILD_INTERFACE:${ANTLR4_INCLUDE_DIR}>)
# Older tools write u8 literals where the runtime takes std::string.
target_compile_options(shaderlab_grammar PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/Zc:char8_t-,-fno-char8_t -w>)
# The shared library would cost every process its relocations.
if(TARGET antlr4_static AND TARGET antlr4_shared)
  target_link_libraries(shaderlab_grammar PUBLIC $<IF:${SHADERLAB_LINKS_SHARED},antlr4_shared,antlr4_static>)
else()
  target_link_libraries(shaderlab_grammar PUBLIC $<IF:$<TARGET_EXISTS:antlr4_static>,antlr4_static,antlr4_shared>)
endif()
