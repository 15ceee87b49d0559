// The one exception that the runtime and the renderer throw.
#pragma once

#include <stdexcept>

namespace shaderlab {

/// Its message is for users: lower case, with what was seen and then what to do.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace shaderlab
