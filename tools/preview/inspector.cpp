#include "tools/preview/inspector.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "compiler/driver/shader_plan.h"
#include "compiler/project/paths.h"
#include "compiler/variants/select.h"
#include "compiler/variants/shortcuts.h"
#include "compiler/variants/urp_keywords.h"
#include "shaderlab/skinning.h"

namespace shaderlab::preview {
namespace {

using Json = nlohmann::json;

Keywords keywordsOn(const Outline& outline, const View& view) {
  const Keywords first = outline.material ? outline.material->keywords : defaultKeywords(outline.shader.properties);
  std::set<std::string> on(first.begin(), first.end());
  for (const Property& property : outline.shader.properties) {
    const auto value = view.values.find(property.name);
    const float* number = value != view.values.end() ? std::get_if<float>(&value->second) : nullptr;
    if (number == nullptr) continue;
    for (const std::string& keyword : drivenKeywords(property)) on.erase(keyword);
    for (const std::string& keyword : enabledKeywords(property, *number)) on.insert(keyword);
  }
  for (const auto& [keyword, isOn] : view.keywords) {
    on.erase(keyword);
    if (isOn) on.insert(keyword);
  }
  on.insert(outline.options.variants.pinned.begin(), outline.options.variants.pinned.end());
  return {on.begin(), on.end()};
}

Json describe(const Property& property, const MaterialDescription& material) {
  Json json = {{"name", property.name},
               {"label", property.label},
               {"type", nameOf(property.type)},
               {"range", property.range},
               {"value", property.value},
               {"texture", property.defaultTexture},
               {"drives", drivenKeywords(property)},
               {"attributes", Json::array()}};
  for (const PropertyAttribute& attribute : property.attributes)
    json["attributes"].push_back({{"name", attribute.name}, {"arguments", attribute.arguments}});
  if (isTexture(property.type)) json["value"] = {1, 1, 0, 0};
  if (material.floats.contains(property.name)) json["value"][0] = material.floats.at(property.name);
  if (material.integers.contains(property.name)) json["value"][0] = material.integers.at(property.name);
  if (material.vectors.contains(property.name)) json["value"] = material.vectors.at(property.name);
  if (const auto slot = material.textures.find(property.name); slot != material.textures.end()) {
    const auto& [tiling, offset, image] = slot->second;
    json["value"] = {tiling[0], tiling[1], offset[0], offset[1]};
    if (image) json["texture"] = lastPartOf(image->file);
  }
  return json;
}

/// Those that a material chooses from, and the frame does not. An empty string is the choice of none.
std::vector<Keywords> materialsKeywordSets(const Shader& shader) {
  std::set<std::string> ofFrame = {kSkinningKeyword};
  for (const std::string& shortcut : shortcutNames()) {
    for (const KeywordSet& set : expandShortcut(shortcut, {})) {
      for (const Keywords& choice : set.choices) ofFrame.insert(choice.begin(), choice.end());
    }
  }
  std::vector<Keywords> all;
  for (const SubShader& subshader : shader.subshaders) {
    for (const Pass& pass : subshader.passes) {
      for (const std::string& keyword : urp::pipelineKeywordsIn(pass.keywordSets)) ofFrame.insert(keyword);
      for (const KeywordSet& set : pass.keywordSets) {
        Keywords choices;
        for (const Keywords& choice : set.choices) choices.push_back(choice.empty() ? "" : choice.back());
        const bool isFrames =
            std::ranges::any_of(choices, [&](const std::string& keyword) { return ofFrame.contains(keyword); });
        if (!isFrames && choices.size() > 1 && std::ranges::find(all, choices) == all.end())
          all.push_back(std::move(choices));
      }
    }
  }
  return all;
}

}  // namespace

Json inspect(Viewer& viewer, const View& view) {
  const Outline& outline = viewer.outline(view.item);
  Json properties = Json::array(), images = Json::array();
  const MaterialDescription material = outline.material.value_or(MaterialDescription());
  for (const Property& property : outline.shader.properties) properties.push_back(describe(property, material));
  for (const std::string& image : imagesFor(viewer.items()[view.item].path)) images.push_back(lastPartOf(image));
  return {{"shader", outline.shader.name},         {"properties", std::move(properties)},
          {"images", std::move(images)},           {"keywordSets", materialsKeywordSets(outline.shader)},
          {"keywords", keywordsOn(outline, view)}, {"targets", kTargetNames}};
}

Json generatedCode(Viewer& viewer, const View& view, const std::string& targetName) {
  const std::optional<Target> target = fromName<Target>(kTargetNames, targetName);
  if (!target) throw Error("there is no such target");
  const Outline& outline = viewer.outline(view.item);
  Options options = outline.options;
  options.targets = {*target};
  options.variants.features.clear();
  options.variants.pinned = keywordsOn(outline, view);
  const Compiler compiler(options);
  if (target == Target::Spirv) {
    const Inspection glsl = compiler.inspect(outline.shaderPath, shaderlab::View::Glsl);
    if (hasErrors(glsl.diagnostics)) throw Failure{glsl.diagnostics};
    return Json::array({{{"title", "The Vulkan GLSL that becomes SPIR-V"}, {"code", glsl.text}}});
  }

  Json stages = Json::array();
  for (int subshader = 0; subshader < std::ssize(outline.shader.subshaders); ++subshader) {
    const std::vector<Pass>& passes = outline.shader.subshaders[subshader].passes;
    for (PassAddress address = {subshader, 0}; address.pass < std::ssize(passes); ++address.pass) {
      const Pass& pass = passes[address.pass];
      if (pass.kind == PassKind::Grab) continue;
      const std::string title =
          fmt::format("SubShader {}, pass {} ({})", subshader, labelOf(pass, address), lightModeOf(pass));
      const VariantResult built = compiler.buildVariant(outline.shaderPath, address, options.variants.pinned);
      if (!built.variant) {
        for (const Diagnostic& diagnostic : built.diagnostics)
          stages.push_back({{"title", title}, {"code", diagnostic.message}});
        continue;
      }
      for (const auto& module : built.variant->programs[static_cast<std::size_t>(*target)]->stages)
        stages.push_back({{"title", fmt::format("{}: {}", title, nameOf(module->stage))}, {"code", module->code}});
    }
  }
  return stages;
}

}  // namespace shaderlab::preview
