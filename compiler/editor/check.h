// Compiles what `check` of a shader will, a variant at a time, so that the work can be dropped or put off between any
// two. The check itself then finds them compiled, and only those with errors take time.
#pragma once

#include "compiler/driver/build_shader.h"

namespace shaderlab::editor {

/// It must not outlive a change to the workspace.
class StepwiseCheck {
 public:
  StepwiseCheck(Workspace& workspace, const std::string& path);

  /// Compiles one more variant of that coverage, and returns whether there was one. The default variants come first.
  bool advance(Coverage coverage);

  bool hasOtherVariants() const { return variants_.size() > defaultCount_; }

 private:
  std::vector<std::pair<std::shared_ptr<const ProgramPlan>, Keywords>> variants_;
  std::size_t defaultCount_ = 0;
  std::size_t next_ = 0;
  std::set<const ProgramPlan*> failed_;  ///< In their default variant, at which a check leaves a pass.
};

}  // namespace shaderlab::editor
