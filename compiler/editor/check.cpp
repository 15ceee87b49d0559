#include "compiler/editor/check.h"

#include "compiler/driver/compile_variant.h"

namespace shaderlab::editor {

StepwiseCheck::StepwiseCheck(Workspace& workspace, const std::string& path) {
  const ShaderPlan plan = ShaderContext(workspace, {path}).plan(Goal::Check);
  for (const ShaderPlan::Entry& entry : plan.programs) {
    const Pass& pass = plan.pass(entry.address);
    if (!isWanted(pass, workspace.options.variants)) continue;
    std::vector<Keywords> covered = coverKeywords(pass.keywordSets, workspace.options.variants, plan.shader.properties);
    variants_.emplace(variants_.begin() + static_cast<std::ptrdiff_t>(defaultCount_++), entry.program,
                      std::move(covered[0]));
    for (Keywords& keywords : std::span(covered).subspan(1)) variants_.emplace_back(entry.program, std::move(keywords));
  }
}

bool StepwiseCheck::advance(Coverage coverage) {
  const std::size_t end = coverage == Coverage::DefaultVariants ? defaultCount_ : variants_.size();
  while (next_ < end && failed_.contains(variants_[next_].first.get())) ++next_;
  if (next_ >= end) return false;
  const auto& [program, keywords] = variants_[next_];
  const bool hasFailed = hasErrors(compileVariant(*program, keywords, Goal::Check).diagnostics);
  if (next_++ < defaultCount_ && hasFailed) failed_.insert(program.get());
  return true;
}

}  // namespace shaderlab::editor
