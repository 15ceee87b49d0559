# A program of its own, so that the libraries are first used under the locale.
shaderlab_add_test(locale_test shaderlab::compiler)

# Few machines have a locale with a decimal comma installed. `localedef` complains of the categories that ours lacks.
find_program(SHADERLAB_LOCALEDEF localedef REQUIRED)
execute_process(COMMAND ${SHADERLAB_LOCALEDEF} -c -f ./comma.charmap -i ./comma.locale ${CMAKE_CURRENT_BINARY_DIR}/comma
                WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} ERROR_QUIET)
target_compile_definitions(locale_test PRIVATE SHADERLAB_LOCALES="${CMAKE_CURRENT_BINARY_DIR}")
