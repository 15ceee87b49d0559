#include "compiler/driver/texture_budget.h"

#include <algorithm>

#include "compiler/variants/shortcuts.h"
#include "shaderlab/texture.h"

namespace shaderlab {
namespace {

std::ptrdiff_t limitOf(Target target) {
  return target == Target::Spirv ? PTRDIFF_MAX : target <= Target::Essl ? 32 : 16;
}

/// Of any name, where `name` is empty.
std::ptrdiff_t samplersIn(const backend::Backend::UniqueStage& stage, std::string_view name = {}) {
  const std::vector<Resource>& resources = stage.source.reflection.resources;
  return std::count_if(resources.begin(), resources.end(), [&](const Resource& resource) {
    return resource.kind == ResourceKind::SampledTexture &&
           (name.empty() || (resource.name == name && !resource.comparison));
  });
}

}  // namespace

lower::FixedTextures unusedTextures(const Shader& shader, std::span<const std::string> used) {
  lower::FixedTextures unused;
  for (auto property = shader.properties.rbegin(); property != shader.properties.rend(); ++property) {
    const bool isMain = property->name == "_MainTex" || hasAttribute(*property, "MainTexture");
    if (!isTexture(property->type) || isMain || contains(used, property->name)) continue;
    const bool isFlat = property->type == PropertyType::Texture2D || property->type == PropertyType::AnyTexture;
    const BuiltinTexture texture = defaultTexture(isFlat ? property->defaultTexture : "");
    unused.emplace_back(property->name, imageOf(texture, TextureShape::Flat, shader.colorSpace).at(0, 0));
  }
  return unused;
}

bool exceedsSamplers(const LinkedStages& stages, Target target) {
  return std::any_of(stages.begin(), stages.end(),
                     [&](const auto* stage) { return samplersIn(*stage) > limitOf(target); });
}

lower::FixedTextures texturesToFix(const LinkedStages& stages, Target target, const lower::FixedTextures& candidates) {
  std::vector<std::ptrdiff_t> excess;
  for (const auto* stage : stages) excess.push_back(samplersIn(*stage) - limitOf(target));
  lower::FixedTextures chosen;
  for (const auto& candidate : candidates) {
    bool helps = false;
    for (std::size_t i = 0; i < stages.size(); ++i)
      helps = helps || (excess[i] > 0 && samplersIn(*stages[i], candidate.first) > 0);
    if (!helps || std::find(chosen.begin(), chosen.end(), candidate) != chosen.end()) continue;
    for (std::size_t i = 0; i < stages.size(); ++i) excess[i] -= samplersIn(*stages[i], candidate.first);
    chosen.push_back(candidate);
  }
  return chosen;
}

std::string_view describeSamplerLimit(Target target) {
  return limitOf(target) == 16 ? "sampling more than 16 textures in a stage"
                               : "sampling more than 32 textures in a stage";
}

}  // namespace shaderlab
