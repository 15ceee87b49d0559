#include "compiler/cache/build_id.h"

namespace shaderlab {

std::string_view buildId() {
  return
#include "build_id.inc"
      ;
}

}  // namespace shaderlab
