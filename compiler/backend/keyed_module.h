// A stage's code, with what it was made from.
#pragma once

#include "compiler/support/hash.h"
#include "shaderlab/shader.h"

namespace shaderlab::backend {

struct KeyedModule {
  Hash key;  ///< Of the lowered stage, the target and the version. It holds for one set of options.
  std::shared_ptr<const Module> module;
};

using KeyedModules = std::vector<KeyedModule>;

}  // namespace shaderlab::backend
