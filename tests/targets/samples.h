// Shaders that between them use most of what a target must express.
#pragma once

#include <map>

#include "shaderlab/compiler.h"
#include "shaderlab/error.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {

inline Shader built(const std::string& path, const Options& options) {
  Result result = Compiler(options).build(path);
  if (!result.shader) throw Error(path + ": " + listed(result.diagnostics));
  return std::move(*result.shader);
}

inline const Program& firstProgram(const Shader& shader) {
  return *shader.subshaders.at(0).passes.at(0).variants.at(0).programs[static_cast<std::size_t>(
      shader.targets[0].target)];
}

/// Each distinct module of the samples.
inline std::vector<Module> sampleModules(Target target, const CodeOptions& code = {}) {
  std::map<std::string, Module> modules;
  for (const char* path :
       {"tests/targets/layout.shader", "tests/targets/kernel.compute", "builtin:Standard", "builtin:UI/Default"}) {
    const Shader shader = built(path, {.targets = {target},
                                       .variants = {.mode = VariantMode::First,
                                                    .features = {"instancing"},
                                                    .pinned = {"INSTANCING_ON", "SHADOWS_SCREEN", "_NORMALMAP"}},
                                       .code = code});
    for (const Pass& pass : shader.subshaders.at(0).passes) {
      for (const auto& module : pass.variants.at(0).programs[static_cast<std::size_t>(target)]->stages)
        modules[module->id] = *module;
    }
  }
  std::vector<Module> list;
  list.reserve(modules.size());
  for (const auto& entry : modules) list.push_back(entry.second);
  return list;
}

}  // namespace shaderlab::test
