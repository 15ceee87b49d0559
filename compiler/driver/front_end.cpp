#include "compiler/driver/front_end.h"

#include <algorithm>

#include "compiler/driver/document.h"
#include "compiler/ir/builder.h"
#include "compiler/lint/program.h"
#include "compiler/support/limits.h"
#include "compiler/support/spelling.h"
#include "compiler/syntax/parse.h"
#include "compiler/typecheck/typecheck.h"

namespace shaderlab {

FrontEnd::FrontEnd(const ProgramPlan& plan, std::vector<bool> switchValues, bool wholeUserCode)
    : plan_(plan),
      workspace_(plan.document->workspace),
      values_(std::move(switchValues)),
      wholeUserCode_(wholeUserCode),
      reporter_(workspace_.sources, trail_, plan.home),
      preprocessor_(workspace_.symbols, workspace_.sources, *plan.document, trail_, reporter_) {
  preprocessor_.setSwitches(plan.switches, values_);
  if (!wholeUserCode) return;
  preprocessor_.observer = [this](const Item& item) {
    if (item.directive == Directive::Warning && item.address < kFirstLibraryAddress) warnings_.push_back(&item);
  };
}

void FrontEnd::prune(std::span<const Symbol* const> roots) {
  slice_ = outline_.slice(roots, wholeUserCode_);
  for (const Item* warning : warnings_) slice_.hash = Hasher().add(slice_.hash, warning->address).finish();
}

void FrontEnd::preprocessOwnCode() {
  constexpr std::size_t kUsualTokens = 4096;
  ownTokens_.reserve(kUsualTokens);
  for (const Unit* unit : plan_.units) preprocessor_.run(*unit, ownTokens_);
  outline_.add(ownTokens_);
  if (plan_.surface) prune(plan_.surface->roots);
}

const Unit* FrontEnd::writeEpilogue(bool hasOwnTransform) {
  ir::Module analysed;
  check(analysed);
  const std::string text =
      surface::writeEpilogue(plan_.surface->directive, plan_.surface->kind, hasOwnTransform, analysed, reporter_);
  if (reporter_.failed()) throw Abandoned{};
  return &workspace_.generated(text);
}

void FrontEnd::preprocess() {
  preprocessOwnCode();
  if (plan_.surface) {
    const bool hasOwnTransform = preprocessor_.isUsersMacro(workspace_.symbols.intern("TRANSFORM_TEX"));
    const Hash key = Hasher().add(slice_.hash, plan_.surface->identity, hasOwnTransform).finish();
    preprocessor_.run(*workspace_.surfaceEpilogues.get(key, [&] { return writeEpilogue(hasOwnTransform); }),
                      generatedTokens_);
    outline_.add(generatedTokens_);
  }
  // A body that is reached may look at the stage, and then this run holds for fewer.
  std::vector<const Symbol*> roots;
  for (auto holding = entriesThatHold(); holding != roots; holding = entriesThatHold()) {
    roots = holding;
    prune(roots);
  }
  if (reporter_.failed()) module();  // Finds the other errors, and throws.
}

std::vector<const Symbol*> FrontEnd::entriesThatHold() const {
  std::vector<const Symbol*> roots;
  std::vector<bool> values = values_;
  for (const ProgramPlan::Entry& entry : plan_.entries) {
    for (std::size_t stage = 0; stage < kStageCount; ++stage)
      values[stage] = stage == static_cast<std::size_t>(entry.stage);
    if (!holdsFor(values)) continue;
    roots.push_back(entry.name);
    if (entry.stage == Stage::Vertex && plan_.deform != nullptr) roots.push_back(plan_.deform);
  }
  return roots;
}

bool FrontEnd::holdsFor(const std::vector<bool>& values) const {
  return std::all_of(seenSwitches().begin(), seenSwitches().end(),
                     [&](std::uint32_t i) { return values[i] == values_[i]; });
}

void FrontEnd::check(ir::Module& module) {
  const ast::Program program = parse(slice_.tokens(), module.arena, reporter_);
  annotations_ = {};
  if (program.isWorthChecking)
    typecheck(
        program, module, reporter_, [&] { return outline_.names(); }, wholeUserCode_ ? &annotations_ : nullptr);
  if (reporter_.failed()) throw Abandoned{};
}

ir::Module& FrontEnd::module() {
  if (!module_) check(module_.emplace());
  return *module_;
}

const ir::Function& FrontEnd::entryPoint(const ProgramPlan::Entry& entry) {
  if (const ir::Function* function = module().findFunction(entry.name->text)) return *function;
  Suggestion suggestion(entry.name->text);
  for (const std::string_view name : outline_.names()) suggestion.consider(name);
  reporter_.fatal(DiagnosticKind::UndeclaredName, entry.span, "the {} function `{}` is not defined{}",
                  nameOf(entry.stage), entry.name->text, suggestion.hint());
}

lint::Findings FrontEnd::lint() {
  if (!guard(reporter_, [&] { module(); })) return {};
  Reporter reporter(workspace_.sources, trail_, plan_.home);
  return lint::lintProgram({module(), annotations_, warnings_, plan_.capabilities, workspace_.options, reporter});
}

bool guard(Reporter& reporter, const std::function<void()>& steps) {
  try {
    try {
      steps();
      return true;
    } catch (const ir::TooLarge& tooLarge) {
      reporter.fatal(DiagnosticKind::Limit, tooLarge.span, "this program has more than {} operations", limits::kNodes);
    }
  } catch (const Abandoned&) {
    return false;
  }
}

}  // namespace shaderlab
