#include "compiler/support/real_number.h"

#include <fast_float/fast_float.h>

namespace shaderlab {

std::size_t readReal(std::string_view text, double& value) {
  return fast_float::from_chars(text.data(), text.data() + text.size(), value).ptr - text.data();
}

}  // namespace shaderlab
