#include "compiler/driver/shader_context.h"

#include <algorithm>

#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"
#include "compiler/project/urp_assets.h"
#include "compiler/variants/shortcuts.h"
#include "compiler/variants/urp_keywords.h"

namespace shaderlab {
namespace {

/// Decoding has put U+FFFD for each byte that is not UTF-8. Which encoding they were in cannot be known.
void reportLostText(ShaderPlan& plan) {
  const Document& document = *plan.document;
  const auto report = [&](std::string_view what, const std::string& text) {
    if (text.find("\xEF\xBF\xBD") == std::string::npos) return false;
    const std::size_t quote = document.file->text.find('"' + text + '"');
    const std::size_t offset = quote != std::string::npos ? quote + 1 : document.file->text.find(text);
    TextRange range = {};
    if (offset != std::string::npos)
      range = {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(offset + text.size())};
    plan.diagnostics.push_back(document.diagnostic(
        Severity::Warning, DiagnosticKind::Encoding, range,
        fmt::format("{} has bytes that are not UTF-8, so its text is lost; save the file as UTF-8", what)));
    return true;
  };
  // One warning is enough, for a file has one encoding.
  if (report("the shader's name", plan.shader.name)) return;
  for (const Property& property : plan.shader.properties) {
    if (report("this label", property.label)) return;
    for (const PropertyAttribute& attribute : property.attributes) {
      for (const std::string& argument : attribute.arguments) {
        if (report("this attribute", argument)) return;
      }
    }
  }
  for (const SubShader& subshader : plan.shader.subshaders) {
    for (const Pass& pass : subshader.passes) {
      if (pass.usedFrom.empty() && report("this pass's name", pass.name)) return;
    }
  }
}

}  // namespace

ShaderContext::ShaderContext(Workspace& workspace, ShaderInput input)
    : workspace_(workspace),
      input_(std::move(input)),
      folder_(isInside(input_.path, stdlib::kRoot) ? input_.projectFolder : parentOf(input_.path)),
      tracker_(workspace.assets) {}

ShaderPlan ShaderContext::plan(Goal goal) {
  const Project& project = tracker_.project(folder_);
  ShaderPlan plan = planShader(workspace_.document(input_.path, &project), goal);
  plan.shader.gammaLightIntensity = project.gammaLightIntensity;
  const auto isTagged = [](const SubShader& subshader) { return subshader.tags.contains("RenderPipeline"); };
  if (project.usesUrp || (plan.document->namesUrp() && std::ranges::none_of(plan.shader.subshaders, isTagged)))
    plan.shader.renderPipeline = urp::kPipelineTag;
  plan.diagnostics.insert(plan.diagnostics.end(), project.problems.begin(), project.problems.end());
  if (plan.document->file != nullptr) reportLostText(plan);
  return plan;
}

void ShaderContext::findMaterials(ShaderPlan& plan) {
  const VariantOptions& options = workspace_.options.variants;
  const auto isOptional = [](const KeywordSet& set) {
    return set.kind == KeywordKind::ShaderFeature || !set.feature.empty();
  };
  const bool couldMatter = std::any_of(plan.programs.begin(), plan.programs.end(), [&](const ShaderPlan::Entry& entry) {
    const std::vector<KeywordSet>& sets = plan.pass(entry.address).keywordSets;
    return std::any_of(sets.begin(), sets.end(), isOptional);
  });
  std::set<Keywords> distinct(input_.materials.begin(), input_.materials.end());
  if (!input_.onlyMaterials && options.mode == VariantMode::Used && (couldMatter || !options.materials.empty())) {
    const MaterialUsage usage = tracker_.usageOf(input_.path, folder_, false);
    plan.diagnostics.insert(plan.diagnostics.end(), usage.diagnostics.begin(), usage.diagnostics.end());
    distinct.insert(usage.keywords.begin(), usage.keywords.end());
  }
  materials_.assign(distinct.begin(), distinct.end());
}

bool isForUrp(const ShaderPlan& plan) {
  return plan.document->project.usesUrp || std::ranges::any_of(plan.documents, &Document::namesUrp);
}

Keywords ShaderContext::urpKeywordsOf(const Pass& pass, const ShaderPlan& plan) const {
  Keywords keywords = urp::pipelineKeywordsIn(pass.keywordSets);
  if (keywords.empty() || !isForUrp(plan)) return {};
  const VariantOptions& options = workspace_.options.variants;
  Keywords driven;
  for (const Property& property : plan.shader.properties)
    std::ranges::move(drivenKeywords(property), std::back_inserter(driven));
  std::erase_if(keywords, [&](const std::string& keyword) {
    return contains(options.pinned, keyword) || contains(options.varied, keyword) || contains(driven, keyword) ||
           std::ranges::any_of(materials_, [&](const Keywords& material) { return contains(material, keyword); });
  });
  return keywords;
}

const Keywords& ShaderContext::urpKeywordsOn(ShaderPlan& plan) {
  if (!urpKeywordsOn_) {
    urpKeywordsOn_ = urp::readKeywords(tracker_.project(folder_), tracker_, workspace_.assets.tree, plan.diagnostics)
                         .value_or(urp::commonKeywords());
  }
  return *urpKeywordsOn_;
}

std::string ShaderContext::unusedUrpKeyword(const Keywords& variant, const Pass& pass, ShaderPlan& plan) {
  for (const std::string& keyword : urpKeywordsOf(pass, plan)) {
    if (contains(variant, keyword) && !contains(variantFor(pass.keywordSets, {}), keyword) &&
        !contains(urpKeywordsOn(plan), keyword))
      return keyword;
  }
  return {};
}

Selection ShaderContext::select(const Pass& pass, ShaderPlan& plan) {
  const VariantOptions& options = workspace_.options.variants;
  const Keywords declared = options.mode == VariantMode::Used ? urpKeywordsOf(pass, plan) : Keywords();
  if (declared.empty()) return selectForMaterials(pass, plan.shader, options);
  Selection selection{pass.keywordSets};
  for (const VariantOptions& part : urp::narrow(options, declared, urpKeywordsOn(plan)))
    std::ranges::move(selectForMaterials(pass, plan.shader, part).spaces, std::back_inserter(selection.spaces));
  return selection;
}

Selection ShaderContext::selectForMaterials(const Pass& pass, const Shader& shader,
                                            const VariantOptions& options) const {
  Selection selection = selectVariants(pass.keywordSets, options, shader.properties, materials_);
  if (materials_.empty() || (options.mode != VariantMode::First && options.mode != VariantMode::Used)) return selection;

  // The default material's variants come first. A material that shares them adds none.
  bool needsDefault = !input_.onlyMaterials;
  for (const Keywords& material : materials_) {
    if (options.mode == VariantMode::Used) {
      needsDefault = needsDefault ||
                     selectVariants(pass.keywordSets, options, shader.properties, {&material, 1}).spaces.size() == 1;
    } else {
      VariantOptions own = options;
      own.pinned.insert(own.pinned.end(), material.begin(), material.end());
      selection.spaces.push_back(selectVariants(pass.keywordSets, own, {}, {}).spaces.front());
    }
  }
  if (!needsDefault) selection.spaces.erase(selection.spaces.begin());
  return selection;
}

std::vector<std::string> ShaderContext::usedTextures() {
  const VariantOptions& options = workspace_.options.variants;
  if (input_.onlyMaterials || (options.mode == VariantMode::First && options.materials.empty())) return input_.textures;
  std::vector<std::string> textures = tracker_.usageOf(input_.path, folder_, true).textures;
  textures.insert(textures.end(), input_.textures.begin(), input_.textures.end());
  return textures;
}

}  // namespace shaderlab
