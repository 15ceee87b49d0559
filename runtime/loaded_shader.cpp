#include "shaderlab/loaded_shader.h"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/ascii.h"
#include "runtime/renderers.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

/// A pass without variants has been left to compile on demand, or out of the build; asking for one then says so.
bool runsOn(const std::vector<Pass>& passes, Target target) {
  const auto isBuilt = [&](const Variant& variant) {
    return variant.programs[static_cast<std::size_t>(target)] != nullptr;
  };
  return !passes.empty() && std::all_of(passes.begin(), passes.end(), [&](const Pass& pass) {
    return pass.variants.empty() || std::any_of(pass.variants.begin(), pass.variants.end(), isBuilt);
  });
}

void addConstantTextures(const Pass& pass, Target target, std::vector<Name>& names) {
  for (const Variant& variant : pass.variants) {
    const Program* program = variant.programs[static_cast<std::size_t>(target)].get();
    for (std::size_t stage = 0; program != nullptr && stage < program->stages.size(); ++stage) {
      for (const Name name : program->stages[stage]->reflection.constantTextures) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
      }
    }
  }
}

}  // namespace

const LoadedPass* LoadedSubShader::passFor(std::string_view lightMode) const {
  for (const LoadedPass& pass : passes) {
    if (pass.pass().kind == PassKind::Draw && equalIgnoringCase(pass.lightMode(), lightMode)) return &pass;
  }
  return nullptr;
}

const LoadedPass* LoadedSubShader::passNamed(std::string_view name) const {
  for (const LoadedPass& pass : passes) {
    if (equalIgnoringCase(pass.pass().name, name)) return &pass;
  }
  return nullptr;
}

LoadedShader::LoadedShader(Shader shader, LoadOptions options)
    : shader_(std::move(shader)), options_(std::move(options)) {
  const Target target = options_.target;
  for (const BuiltTarget& built : shader_.targets) {
    if (built.target == target) target_ = &built;
  }
  if (!target_)
    throw Error(fmt::format("`{0}` was not built for {1}; build it with `--target {1}`", shader_.name, nameOf(target)));

  const std::optional<Fallback>& fallback = shader_.fallback;
  const auto add = [&](int subshader, std::size_t pass) {
    addConstantTextures(subshaders_.back()
                            .passes.emplace_back(shader_, target, subshader, static_cast<int>(pass), options_.source)
                            .pass(),
                        target, constantTextures_);
  };
  const auto canRun = [&](std::size_t index) { return runsOn(shader_.subshaders[index].passes, target); };
  const std::vector<bool> ruledOut = ruledOutSubShaders(shader_, target, canRun);
  for (std::size_t index = 0; index < shader_.subshaders.size(); ++index) {
    const SubShader& subshader = shader_.subshaders[index];
    const auto pipeline = subshader.tags.find("RenderPipeline");
    if (pipeline != subshader.tags.end() && !pipeline->second.empty() && pipeline->second != options_.renderPipeline)
      continue;
    if (subshader.lod > options_.maxLod || ruledOut[index] || !canRun(index)) continue;
    subshaders_.push_back({subshader.tags, subshader.lod, subshader.queue});
    for (std::size_t i = 0; i < subshader.passes.size(); ++i) add(static_cast<int>(index), i);
    for (std::size_t i = 0; fallback && i < fallback->passes.size() && !subshaders_.back().passFor("ShadowCaster");
         ++i) {
      const auto mode = fallback->passes[i].tags.find("LightMode");
      if (mode != fallback->passes[i].tags.end() && mode->second == "ShadowCaster") add(-1, i);
    }
  }
  if (subshaders_.empty() && fallback && fallback->whole && runsOn(fallback->passes, target)) {
    subshaders_.push_back({fallback->tags, 0, fallback->queue});
    for (std::size_t i = 0; i < fallback->passes.size(); ++i) add(-1, i);
  }
  if (subshaders_.empty()) {
    throw Error(
        fmt::format("no SubShader of `{}` suits the target, the LOD limit and the render pipeline", shader_.name));
  }

  for (const Property& property : shader_.properties) {
    const std::uint32_t id = Name(property.name).id();
    properties_.resize(std::max<std::size_t>(properties_.size(), id + 1));
    properties_[id] = &property;
  }
}

Shader LoadedShader::withCompiledVariants() const {
  std::map<const Pass*, std::vector<Variant>> compiled;
  for (const LoadedSubShader& subshader : subshaders_) {
    for (const LoadedPass& pass : subshader.passes)
      std::ranges::move(pass.compiledVariants(), std::back_inserter(compiled[&pass.pass()]));
  }
  Shader copy = shader_;
  const auto add = [&](const std::vector<Pass>& from, std::vector<Pass>& to) {
    for (std::size_t i = 0; i < from.size(); ++i)
      std::ranges::move(compiled[&from[i]], std::back_inserter(to[i].variants));
  };
  for (std::size_t i = 0; i < copy.subshaders.size(); ++i) add(shader_.subshaders[i].passes, copy.subshaders[i].passes);
  if (copy.fallback && shader_.fallback) add(shader_.fallback->passes, copy.fallback->passes);
  return copy;
}

const Property* LoadedShader::property(Name name) const {
  return name.id() < properties_.size() ? properties_[name.id()] : nullptr;
}

std::string onlyPipelineOf(const Shader& shader) {
  std::vector<std::string> tagged;
  for (const SubShader& subshader : shader.subshaders) {
    const auto tag = subshader.tags.find("RenderPipeline");
    if (tag != subshader.tags.end() && !tag->second.empty()) tagged.push_back(tag->second);
  }
  const bool needsTag = !tagged.empty() && tagged.size() == shader.subshaders.size();
  return needsTag && std::ranges::count(tagged, shader.renderPipeline) == 0 ? tagged.front() : shader.renderPipeline;
}

bool LoadedShader::isConstant(Name texture) const { return std::ranges::count(constantTextures_, texture) > 0; }

std::shared_ptr<const LoadedShader> loadShader(const std::string& path, LoadOptions options) {
  return std::make_shared<LoadedShader>(loadPackage(path), std::move(options));
}

}  // namespace shaderlab
