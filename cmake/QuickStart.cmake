# Links a command so that it starts sooner. Loading the C++ library and fmt would take a sixth of a `check`.
function(shaderlab_start_quickly target)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc;LINKER:--as-needed,--gc-sections" SHADERLAB_CAN_LINK_STATICALLY)
  if(NOT SHADERLAB_CAN_LINK_STATICALLY)
    return()
  endif()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)

  # fmt is compiled in from its headers, because its package has only a shared library. That library still
  # supplies whatever another version needs beyond these.
  file(CONFIGURE OUTPUT fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
template dragonbox::decimal_fp<float> dragonbox::to_decimal<float>(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal<double>(double) noexcept;
#if FMT_VERSION < 110000
template void vformat_to<char>(buffer<char>&, string_view, format_args, locale_ref);
#endif
}
]])
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()
