#include "compiler/driver/inspect.h"

#include <fmt/format.h>

#include "compiler/driver/build_shader.h"
#include "compiler/driver/compile_variant.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

std::string describe(const Property& property) {
  std::string text = "  ";
  for (const PropertyAttribute& attribute : property.attributes) {
    text += attribute.arguments.empty()
                ? fmt::format("[{}] ", attribute.name)
                : fmt::format("[{}({})] ", attribute.name, fmt::join(attribute.arguments, ", "));
  }
  text += fmt::format("{} \"{}\": {}", property.name, property.label, nameOf(property.type));
  if (property.type == PropertyType::Range) text += fmt::format("({})", fmt::join(property.range, ", "));
  if (isTexture(property.type)) return text + fmt::format(" = \"{}\"\n", property.defaultTexture);
  const bool isVector = property.type == PropertyType::Color || property.type == PropertyType::Vector;
  return text + (isVector ? fmt::format(" = ({})\n", fmt::join(property.value, ", "))
                          : fmt::format(" = {}\n", property.value[0]));
}

std::string describe(const Tags& tags, const Tags& inherited) {
  std::string text;
  for (const auto& [key, value] : tags) {
    const auto outer = inherited.find(key);
    if (outer == inherited.end() || outer->second != value) text += fmt::format(", {}={}", key, value);
  }
  return text;
}

std::string describe(const KeywordSet& set) {
  constexpr std::array<std::string_view, 3> kKinds = {"multi_compile", "shader_feature", "dynamic_branch"};
  std::string text = fmt::format("{}{}", kKinds[static_cast<std::size_t>(set.kind)], set.local ? "_local" : "");
  for (const Keywords& choice : set.choices) text += choice.empty() ? " _" : fmt::format(" {}", fmt::join(choice, "+"));
  return text + (set.feature.empty() ? "" : fmt::format("  (--with {})", set.feature));
}

class Summary {
 public:
  Summary(ShaderPlan& plan, ShaderContext& context) : plan_(plan), context_(context) { context.findMaterials(plan); }

  std::string write() {
    const Shader& shader = plan_.shader;
    text_ = fmt::format("Shader \"{}\"\n{}", shader.name, shader.properties.empty() ? "" : "Properties\n");
    for (const Property& property : shader.properties) text_ += describe(property);
    for (std::size_t i = 0; i < shader.subshaders.size(); ++i) {
      const SubShader& subshader = shader.subshaders[i];
      text_ += fmt::format("SubShader {}: queue {}, LOD {}{}\n", i, subshader.queue, subshader.lod,
                           describe(subshader.tags, {}));
      addPasses(subshader.passes, static_cast<int>(i), subshader.tags);
    }
    if (shader.fallback) {
      text_ += fmt::format("Fallback \"{}\"\n", shader.fallback->name);
      addPasses(shader.fallback->passes, PassAddress::kFallback, shader.fallback->tags);
    }
    if (!shader.customEditor.empty()) text_ += fmt::format("CustomEditor \"{}\"\n", shader.customEditor);
    for (const auto& [role, name] : shader.dependencies)
      text_ += fmt::format("Dependency \"{}\" = \"{}\"\n", role, name);
    if (isForUrp(plan_)) addPackages();
    return std::move(text_);
  }

 private:
  void addPackages() {
    const Project& project = plan_.document->project;
    for (const std::string_view name : {urp::kCorePackage, urp::kPackage}) {
      const auto copy = project.packages.find(name);
      text_ += copy != project.packages.end()
                   ? fmt::format("Package {}: the copy in {}\n", name,
                                 plan_.document->workspace.assets.tree.shown(copy->second.folder))
                   : fmt::format("Package {}: the stand-in, as version {}\n", name, project.urpVersion.describe());
    }
  }

  void addPasses(std::span<const Pass> passes, int subshader, const Tags& inherited) {
    for (const Pass& pass : passes) {
      if (pass.kind == PassKind::Grab) {
        text_ += fmt::format("  GrabPass \"{}\"\n", pass.grabTexture);
        continue;
      }
      const PassAddress address{subshader, static_cast<int>(&pass - passes.data())};
      text_ += fmt::format("  {} {}{}{}\n", pass.kind == PassKind::Kernel ? "Kernel" : "Pass", labelOf(pass, address),
                           describe(pass.tags, inherited), pass.usedFrom.empty() ? "" : ", from " + pass.usedFrom);
      if (const std::string state = describe(pass.state); pass.kind == PassKind::Draw && !state.empty())
        text_ += "    " + state + '\n';
      addProgram(pass, address);
    }
  }

  void addProgram(const Pass& pass, PassAddress address) {
    for (const ShaderPlan::Entry& entry : plan_.programs) {
      if (entry.address != address) continue;
      std::vector<std::string> stages;
      for (const ProgramPlan::Entry& stage : entry.program->entries)
        stages.push_back(fmt::format("{} {}", nameOf(stage.stage), stage.name->text));
      text_ += fmt::format("    {}\n", fmt::join(stages, ", "));
    }
    for (const KeywordSet& set : pass.keywordSets) text_ += "    " + describe(set) + '\n';
    const VariantOptions& options = plan_.document->workspace.options.variants;
    const double selected = isWanted(pass, options) ? context_.select(pass, plan_).count() : 0;
    const double declared = selectVariants(pass.keywordSets, {.mode = VariantMode::All}, {}, {}).count();
    text_ += fmt::format("    variants: {} to build, {} declared\n", formatCount(selected), formatCount(declared));
  }

  ShaderPlan& plan_;
  ShaderContext& context_;
  std::string text_;
};

std::string dumpPrograms(ShaderPlan& plan, View view) {
  VariantOptions options = plan.document->workspace.options.variants;
  options.mode = VariantMode::First;
  std::string text;
  for (const ShaderPlan::Entry& entry : plan.programs) {
    const Pass& pass = plan.pass(entry.address);
    if (!isWanted(pass, options)) continue;
    const Keywords keywords = selectVariants(pass.keywordSets, options, plan.shader.properties, {}).list()[0];
    const Inspection dump = dumpVariant(*entry.program, keywords, view);
    text += fmt::format("// pass {}{}; keywords: {}\n{}\n", labelOf(pass, entry.address), describe(pass.tags, {}),
                        fmt::join(keywords, " "), dump.text);
    plan.diagnostics.insert(plan.diagnostics.end(), dump.diagnostics.begin(), dump.diagnostics.end());
  }
  return text;
}

}  // namespace

VariantCounts countVariants(ShaderContext context) {
  ShaderPlan plan = context.plan(Goal::Build);
  const Options& options = plan.document->workspace.options;
  VariantCounts counts;
  context.findMaterials(plan);
  for (const ShaderPlan::Entry& entry : plan.programs) {
    const Pass& pass = plan.pass(entry.address);
    if (!isWanted(pass, options.variants)) continue;
    counts.declared += selectVariants(pass.keywordSets, {.mode = VariantMode::All}, {}, {}).count();
    for (const VariantSpace& space : context.select(pass, plan).spaces) {
      const double count = Selection{pass.keywordSets, {space}}.count();
      counts.toBuild += count;
      for (std::size_t i = 0; i < space.size(); ++i) {
        if (space[i].size() > 1)
          counts.bySet[describe(pass.keywordSets[i])] += count - count / static_cast<double>(space[i].size());
      }
    }
  }
  settle(plan.diagnostics, plan.document->workspace);
  counts.diagnostics = std::move(plan.diagnostics);
  return counts;
}

Inspection inspectShader(ShaderContext context, View view) {
  ShaderPlan plan = context.plan(Goal::Build);
  std::string text;
  if (view == View::ShaderLab) {
    if (plan.document->file != nullptr) text = plan.document->file->text;
  } else if (!hasErrors(plan.diagnostics)) {
    text = view == View::Summary ? Summary(plan, context).write()
           : view == View::Json  ? manifestJson(plan.shader)
                                 : dumpPrograms(plan, view);
  }
  plan.document->relocate(plan.diagnostics);
  settle(plan.diagnostics, plan.document->workspace);
  return {std::move(text), std::move(plan.diagnostics)};
}

}  // namespace shaderlab
