// Compiles files that a test holds in memory.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "shaderlab/package.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {

/// A pass with this code before its entry points. The fragment function returns `color`.
inline std::string pass(const std::string& code = "", const std::string& color = "1",
                        const std::string& commands = "") {
  return "Pass { " + commands + " CGPROGRAM\n" + code + "\n#pragma vertex vert\n#pragma fragment frag\n" +
         "float4 vert(float4 p : POSITION) : SV_Position { return p; }\nfloat4 frag() : SV_Target { return " + color +
         "; }\nENDCG }\n";
}

inline std::string shaderOf(const std::string& passes, const std::string& name = "Test", const std::string& more = "") {
  return "Shader \"" + name + "\" { " + more + " SubShader { " + passes + " } }";
}

inline testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos ? testing::AssertionSuccess()
                                              : testing::AssertionFailure() << "`" << part << "` is not in:\n"
                                                                            << text;
}

class InMemory : public testing::Test {
 protected:
  Compiler compiler() {
    options.files = memoryFiles(files);
    return Compiler(options);
  }

  Result result() { return compiler().build(path); }
  std::string messages() { return listed(result().diagnostics); }

  Shader built() {
    Result made = result();
    if (!made.shader) throw Error(listed(made.diagnostics));
    return std::move(*made.shader);
  }

  /// The first pass's first variant, for the first target.
  Module stage(Stage wanted = Stage::Fragment) {
    const Shader shader = built();
    for (const auto& module : shader.subshaders.at(0)
                                  .passes.at(0)
                                  .variants.at(0)
                                  .programs[static_cast<std::size_t>(options.targets[0])]
                                  ->stages) {
      if (module->stage == wanted) return *module;
    }
    throw Error("no such stage");
  }

  std::string path = "game/Assets/Shaders/test.shader";
  std::map<std::string, std::string> files;
  std::string& source = files[path];
  Options options{.targets = {Target::Glsl}};
};

}  // namespace shaderlab::test
