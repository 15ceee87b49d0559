#include "compiler/driver/budgets.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/targets/targets.h"
#include "compiler/variants/shortcuts.h"
#include "shaderlab/texture.h"

namespace shaderlab {
namespace {

/// How many samplers the stages have past the limit, once the fixed textures are gone.
std::size_t excessOf(const LinkedStages& stages, Target target, std::size_t limit, const lower::FixedTextures& fixed) {
  std::size_t excess = 0;
  for (const backend::Backend::UniqueStage* stage : stages) {
    const std::vector<Resource>& resources = stage->sourceFor(target).reflection.resources;
    if (resources.size() <= limit) continue;
    std::set<std::int64_t> samplers;
    for (const Resource& resource : resources) {
      const bool isFixed = !resource.comparison &&
                           std::ranges::count(fixed, resource.name, &lower::FixedTextures::value_type::first) > 0;
      const std::optional<std::int32_t> shared =
          traitsOf(target).sharesSamplers ? resource.samplerBinding : std::nullopt;
      if (resource.kind == ResourceKind::SampledTexture && !isFixed && shared != Resource::kNoSampler)
        samplers.insert(shared.value_or(&resource - resources.data()));
    }
    excess += samplers.size() - std::min(samplers.size(), limit);
  }
  return excess;
}

}  // namespace

lower::FixedTextures unusedTextures(const Shader& shader, std::span<const std::string> used) {
  lower::FixedTextures unused;
  for (auto property = shader.properties.rbegin(); property != shader.properties.rend(); ++property) {
    const bool isMain = property->name == "_MainTex" || hasAttribute(*property, "MainTexture");
    if (!isTexture(property->type) || isMain || hasAttribute(*property, "DefaultAsset") ||
        contains(used, property->name))
      continue;
    const BuiltinTexture texture = defaultTexture(*property);
    if (texture == BuiltinTexture::Ramp) continue;
    unused.emplace_back(property->name, imageOf(texture, TextureShape::Flat, shader.colorSpace).at(0, 0));
  }
  return unused;
}

bool exceedsSamplers(const LinkedStages& stages, Target target, std::uint32_t limit) {
  return excessOf(stages, target, limit, {}) > 0;
}

SamplerBudget budgetSamplers(const LinkedStages& stages, Target target, const CodeOptions& options,
                             const lower::FixedTextures& candidates) {
  const auto budgetFor = [&](std::uint32_t limit) {
    SamplerBudget budget{limit};
    std::size_t excess = excessOf(stages, target, limit, {});
    for (auto candidate = candidates.begin(); excess > 0 && candidate != candidates.end(); ++candidate) {
      budget.fixed.push_back(*candidate);
      const std::size_t left = excessOf(stages, target, limit, budget.fixed);
      if (std::exchange(excess, left) == left) budget.fixed.pop_back();
    }
    return budget;
  };
  SamplerBudget budget = budgetFor(samplerLimit(target, options));
  const std::uint32_t usual = options.maxSamplers == 0 ? traitsOf(target).usualSamplers : 0;
  return usual != 0 && excessOf(stages, target, budget.limit, budget.fixed) > 0 ? budgetFor(usual) : budget;
}

std::string_view describeSamplerLimit(std::uint32_t limit) {
  static Memo<std::uint32_t, std::string> texts;
  return texts.get(limit, [&] { return fmt::format("a stage with more than {} samplers", limit); });
}

Diagnostics checkPromises(const LinkedStages& stages, Target target, const Workspace& workspace, Address home) {
  Diagnostics found;
  const auto report = [&](bool isError, std::string message, std::string hint) {
    found.push_back(diagnose(isError ? Severity::Error : Severity::Warning,
                             isError ? DiagnosticKind::Limit : DiagnosticKind::Portability, std::move(message),
                             workspace.sources.locate(home), {{std::move(hint)}}));
  };
  const CodeOptions& options = workspace.options.code;
  if (const std::uint32_t promised = samplerLimit(target, options); exceedsSamplers(stages, target, promised)) {
    report(false,
           fmt::format("{} promises a stage only {} samplers, and this one has more that are not spare properties",
                       nameOf(target), promised),
           "give your devices' limit with `--max-samplers`");
  }
  const std::uint32_t given = options.maxBlockBytes;
  const std::uint32_t promised = given != 0 ? given : traitsOf(target).blockBytes,
                      most = given != 0 ? given : kLargestBlockBytes;
  for (const backend::Backend::UniqueStage* stage : stages) {
    for (const auto& [name, needed, promise] : stage->sourceFor(target).raisedLimits) {
      report(
          false,
          fmt::format("this stage needs a `{}` of {}, and {} promises only {}", name, needed, nameOf(target), promise),
          "ask your devices for that limit");
    }
    for (const UniformBlock& block : stage->sourceFor(target).reflection.blocks) {
      if (block.size <= promised) continue;
      const auto bytesOf = [](const Uniform& uniform) { return uniform.arraySize * uniform.arrayStride; };
      report(block.size > most,
             fmt::format("the uniform block that holds `{}` has {} bytes, and {}",
                         std::ranges::max(block.uniforms, {}, bytesOf).name, block.size,
                         block.size > most ? fmt::format("the limit is {}", most)
                                           : fmt::format("{} promises only {}", nameOf(target), promised)),
             "move the data into a texture or a buffer, or give your devices' limit with `--max-block-bytes`");
    }
  }
  return found;
}

}  // namespace shaderlab
