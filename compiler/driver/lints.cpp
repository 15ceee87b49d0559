#include "compiler/driver/lints.h"

#include <unordered_set>

#include "compiler/lint/shader.h"
#include "compiler/lint/silence.h"
#include "compiler/project/paths.h"

namespace shaderlab {
namespace {

std::vector<const Unit*> codeOf(Document& document) {
  std::vector<const Unit*> units;
  const auto add = [&](const sl::CodeBlock& block) {
    if (block.language != sl::Language::Glsl) units.push_back(&document.block(block.text));
  };
  for (const sl::CodeBlock& block : document.ir.includes) add(block);
  for (const sl::SubShader& subshader : document.ir.subshaders) {
    for (const sl::Pass& pass : subshader.passes) {
      if (pass.program) add(*pass.program);
    }
  }
  for (const Unit* header : document.headers()) units.push_back(header);
  return units;
}

}  // namespace

void addLints(ShaderPlan& plan, std::span<const lint::Findings* const> findings) {
  Document& document = *plan.document;
  if (document.file == nullptr || document.file->isLibrary) return;
  lint::ShaderInput input{*document.file, document.ir, document.workspace.sources, codeOf(document)};
  // What a borrowed or a failed pass does with a property is not known.
  input.isAllCode = !hasErrors(plan.diagnostics) && !plan.programs.empty();
  for (const sl::SubShader& subshader : document.ir.subshaders) {
    for (const sl::Pass& pass : subshader.passes)
      input.isAllCode = input.isAllCode && pass.kind != sl::PassKind::UsePass;
  }
  for (const ShaderPlan::Entry& entry : plan.programs) {
    for (const KeywordSet& set : plan.pass(entry.address).keywordSets) {
      for (const Keywords& choice : set.choices) input.keywords.insert(choice.begin(), choice.end());
    }
  }
  // Of a graph, the user has written only the files of its Custom Function nodes.
  const bool isGraph = hasExtension(document.path, graph::kExtension);
  std::unordered_set<const lint::Findings*> seen;
  for (const lint::Findings* found : findings) {
    if (!seen.insert(found).second) continue;
    for (const Diagnostic& warning : found->warnings) {
      if (!isGraph || warning.location.file != document.file->path) plan.diagnostics.push_back(warning);
    }
    for (const lint::Uniform& uniform : found->uniforms) input.uniforms.emplace(uniform.address, &uniform);
  }
  if (!isGraph) lint::lintShader(input, plan.diagnostics);
}

bool isSilenced(const Diagnostic& warning, Workspace& workspace) {
  const std::string& shown = warning.location.file;
  if (warning.location.line == 0 || shown.starts_with('<') || warning.kind == DiagnosticKind::Material ||
      warning.kind == DiagnosticKind::Project)
    return false;
  FileTree& tree = workspace.assets.tree;
  const PlacedFile* file = workspace.texts.content(tree.files().absolute(shown)).file;
  return file != nullptr && lint::isSilenced(warning, *file);
}

}  // namespace shaderlab
