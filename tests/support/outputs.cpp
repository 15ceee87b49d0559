#include "tests/support/outputs.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <set>
#include <spirv-tools/libspirv.hpp>

#include "tests/support/mesa.h"

namespace shaderlab::test {
namespace {

void validateSpirv(const Module& module) {
  std::vector<std::uint32_t> words(module.code.size() / 4);
  std::memcpy(words.data(), module.code.data(), module.code.size());
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  std::string messages;
  tools.SetMessageConsumer(
      [&](spv_message_level_t, const char*, const spv_position_t&, const char* message) { messages += message; });
  if (!tools.Validate(words)) throw Error(messages);
}

void requireSlots(const Module& module) {
  const bool isMetal = module.target == Target::Msl;
  const auto require = [&](const std::string& text) {
    if (module.code.find(text) == std::string::npos) throw Error("`" + text + "` is not in\n" + module.code);
  };
  for (const UniformBlock& block : module.reflection.blocks) {
    require((isMetal ? "[[buffer(" : block.name + " : register(b") + std::to_string(block.slot.binding) + ')');
  }
  for (const Resource& resource : module.reflection.resources) {
    const char* metal = resource.kind == ResourceKind::StorageBuffer ? " [[buffer(" : " [[texture(";
    const char* direct3d = resource.writable ? " : register(u" : " : register(t";
    require(resource.codeName + (isMetal ? metal : direct3d) + std::to_string(resource.slot.binding) + ')');
  }
  for (const Attribute& input : module.reflection.inputs) {
    require(input.codeName +
            (isMetal ? " [[attribute(" + std::to_string(input.location) + ')' : " : " + input.semantic));
  }
}

void requireBindings(const Module& module) {
  for (const Resource& resource : module.reflection.resources) {
    const std::size_t at = module.code.find("@binding(" + std::to_string(resource.slot.binding) + ')');
    if (at == std::string::npos || module.code.find(' ' + resource.codeName + ':', at) > module.code.find('\n', at))
      throw Error("`" + resource.codeName + "` is not at its binding in\n" + module.code);
  }
}

void judge(const Program& program) {
  const Target target = program.stages.at(0)->target;
  if (target == Target::Glsl || target == Target::Essl) return glDeleteProgram(link(program));
  for (const std::shared_ptr<const Module>& module : program.stages)
    (target == Target::Spirv ? validateSpirv : target == Target::Wgsl ? requireBindings : requireSlots)(*module);
}

}  // namespace

std::string faultsIn(const Shader& shader) {
  std::vector<Pass> passes = shader.fallback ? shader.fallback->passes : std::vector<Pass>();
  for (const SubShader& subshader : shader.subshaders)
    passes.insert(passes.end(), subshader.passes.begin(), subshader.passes.end());
  std::set<std::string> judged;
  try {
    for (const Pass& pass : passes) {
      for (const Variant& variant : pass.variants) {
        for (const std::shared_ptr<const Program>& program : variant.programs) {
          if (program == nullptr) continue;
          std::string ids;
          for (const std::shared_ptr<const Module>& module : program->stages) ids += module->id;
          if (judged.insert(ids).second) judge(*program);
        }
      }
    }
  } catch (const Error& error) {
    return error.what();
  }
  return judged.empty() ? "there is no program" : "";
}

std::string listed(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += std::to_string(diagnostic.location.line) +
            (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ");
    text += diagnostic.message + '\n';
  }
  return text;
}

std::vector<std::string> filesIn(const std::string& folder, const std::string& extension) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) paths.push_back(entry.path().generic_string());
  }
  if (paths.empty()) throw Error("no " + extension + " file in " + folder);
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace shaderlab::test
