#include "runtime/renderers.h"

#include <algorithm>
#include <set>

#include "runtime/ascii.h"

namespace shaderlab {
namespace {

constexpr std::pair<std::string_view, Target> kRenderers[] = {
    {"vulkan", Target::Spirv}, {"glcore", Target::Glsl}, {"opengl", Target::Glsl}, {"gles3", Target::Essl},
    {"metal", Target::Msl},    {"d3d11", Target::Hlsl},  {"webgpu", Target::Wgsl}};

/// Where one of these passes is excluded, Unity draws another way with the same SubShader.
constexpr std::string_view kOptionalLightModes[] = {"Deferred", "PrePassBase", "PrePassFinal", "UniversalGBuffer",
                                                    "Meta"};

std::string_view valueOf(const Tags& tags, const std::string& key) {
  const auto found = tags.find(key);
  return found != tags.end() ? std::string_view(found->second) : "";
}

bool names(const std::vector<std::string>& renderers, Target target) {
  return std::ranges::any_of(kRenderers, [&](const auto& known) {
    return known.second == target && std::ranges::find(renderers, known.first) != renderers.end();
  });
}

bool excludes(const Pass& pass, Target target) {
  if (!names(pass.excludeRenderers, target) && (pass.onlyRenderers.empty() || names(pass.onlyRenderers, target)))
    return false;
  return std::ranges::none_of(kOptionalLightModes, [&](std::string_view mode) {
    return equalIgnoringCase(mode, valueOf(pass.tags, "LightMode"));
  });
}

}  // namespace

std::vector<bool> ruledOutSubShaders(const Shader& shader, Target target,
                                     const std::function<bool(std::size_t)>& canRun) {
  const auto pipelineOf = [&](std::size_t i) { return valueOf(shader.subshaders[i].tags, "RenderPipeline"); };
  std::vector<bool> ruledOut(shader.subshaders.size());
  std::set<std::string_view> servedPipelines;
  for (std::size_t i = 0; i < ruledOut.size(); ++i) {
    const std::vector<Pass>& passes = shader.subshaders[i].passes;
    ruledOut[i] = std::ranges::any_of(passes, [&](const Pass& pass) { return excludes(pass, target); });
    if (!ruledOut[i] && !passes.empty() && canRun(i)) servedPipelines.insert(pipelineOf(i));
  }
  for (std::size_t i = 0; i < ruledOut.size(); ++i)
    ruledOut[i] = ruledOut[i] && (servedPipelines.contains("") || servedPipelines.contains(pipelineOf(i)));
  return ruledOut;
}

}  // namespace shaderlab
