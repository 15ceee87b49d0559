# True while a shared library is linked, which a system's static archives are often not compiled for.
set(SHADERLAB_LINKS_SHARED "$<NOT:$<IN_LIST:$<TARGET_PROPERTY:TYPE>,EXECUTABLE$<SEMICOLON>STATIC_LIBRARY>>")

# Sets `variable` to a library's static archive, or to `fallback` where that cannot be used. Every shared library
# adds to the start-up time of a command that often runs for a few milliseconds.
function(shaderlab_prefer_static variable name fallback)
  if(LINUX)  # Elsewhere an archive may need definitions that only its target has.
    find_library(SHADERLAB_${name}_ARCHIVE lib${name}.a)
  endif()
  if(SHADERLAB_${name}_ARCHIVE)
    set(${variable} "$<IF:${SHADERLAB_LINKS_SHARED},${fallback},${SHADERLAB_${name}_ARCHIVE}>" PARENT_SCOPE)
  else()
    set(${variable} ${fallback} PARENT_SCOPE)
  endif()
endfunction()
