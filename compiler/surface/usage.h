// What the bodies of a surface shader's functions do with its structs.
#pragma once

#include <string_view>
#include <unordered_set>

#include "compiler/surface/signatures.h"

namespace shaderlab::surface {

struct Usage {
  /// Puts the surface's Normal, and `viewDir`, in tangent space.
  bool writesNormal = false;
  std::unordered_set<std::string_view> inputMembers;  ///< Those that some function names.
  std::unordered_set<std::string_view> globals;       ///< Likewise.
};

Usage findUsage(const ir::Module& module, const Signatures& signatures);

}  // namespace shaderlab::surface
