# Links a command so that it starts sooner. Loading the C++ library and fmt would take a sixth of a `check`.
function(shaderlab_start_quickly target)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc;LINKER:--as-needed,--gc-sections" SHADERLAB_CAN_LINK_STATICALLY)
  if(NOT SHADERLAB_CAN_LINK_STATICALLY)
    return()
  endif()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)

  # fmt is compiled in from its headers, because its package has only a shared library.
  file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(locale_ref);
template char fmt::detail::decimal_point_impl<char>(locale_ref);
]])
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()
