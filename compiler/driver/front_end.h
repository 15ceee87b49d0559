// One run of the front end: preprocess, prune, parse, type-check. Each step reports and throws `Abandoned`.
#pragma once

#include "compiler/driver/program_plan.h"
#include "compiler/prune/prune.h"
#include "compiler/typecheck/annotations.h"

namespace shaderlab {

class Workspace;

class FrontEnd {
 public:
  /// With `wholeUserCode`, what nothing calls is checked too.
  FrontEnd(const ProgramPlan& plan, std::vector<bool> switchValues, bool wholeUserCode);

  /// Preprocesses, and finds what the entry points reach: those of each stage that the result holds for.
  void preprocess();
  /// Stops before the code that is generated for a surface shader, and finds what its analysis needs.
  void preprocessOwnCode();

  /// Whether preprocessing with these values would give the same tokens.
  bool holdsFor(const std::vector<bool>& values) const;
  const std::vector<std::uint32_t>& seenSwitches() const { return preprocessor_.seenSwitches(); }
  const Slice& slice() const { return slice_; }

  /// Every name that the program declares outside functions, reached or not.
  std::vector<std::string_view> declaredNames() const { return outline_.names(); }

  /// The reachable code, checked at the first call.
  ir::Module& module();
  const ir::Function& entryPoint(const ProgramPlan::Entry& entry);

  /// Lints the program, which must be all of the user's code, and not lowered yet. It reports nothing itself.
  lint::Findings lint();

  Reporter& reporter() { return reporter_; }

 private:
  std::vector<const Symbol*> entriesThatHold() const;
  void prune(std::span<const Symbol* const> roots);
  void check(ir::Module& module);
  const Unit* writeEpilogue(bool hasOwnTransform);

  const ProgramPlan& plan_;
  Workspace& workspace_;
  std::vector<bool> values_;
  bool wholeUserCode_;
  Trail trail_;
  Reporter reporter_;
  Preprocessor preprocessor_;
  std::vector<Token> ownTokens_;
  std::vector<Token> generatedTokens_;
  Outline outline_{[this](const Token& postponed) { return preprocessor_.expandBody(postponed); }};
  Slice slice_;
  std::optional<ir::Module> module_;
  Annotations annotations_;
  std::vector<const Item*> warnings_;  ///< The `#warning`s that were reached.
};

/// Runs steps that may give up, and says whether they came through. What went wrong is in the reporter.
bool guard(Reporter& reporter, const std::function<void()>& steps);

}  // namespace shaderlab
