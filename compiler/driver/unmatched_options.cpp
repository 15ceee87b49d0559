#include "compiler/driver/unmatched_options.h"

#include <algorithm>
#include <mutex>

#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/driver/shader_plan.h"
#include "compiler/support/spelling.h"
#include "compiler/variants/select.h"
#include "runtime/passes.h"

namespace shaderlab {
namespace {

enum class Subject : std::uint8_t { Pass, Keyword, Value };
constexpr std::string_view kSubjectNames[] = {"pass", "keyword", "property or uniform"};

/// The names that nothing has matched so far. Safe on any thread.
class Unmatched {
 public:
  void add(Subject subject, std::string_view option, std::span<const std::string> names) {
    for (const std::string& name : names) names_.push_back({subject, option, name, Suggestion(name)});
  }

  void offer(Subject subject, std::string_view candidate) {
    const std::lock_guard lock(mutex_);
    for (Name& name : names_) {
      if (name.subject == subject && !candidate.empty()) name.suggestion.consider(candidate);
    }
    std::erase_if(names_, [&](const Name& name) {
      return name.subject == subject &&
             (subject == Subject::Pass ? equalIgnoringCase(name.text, candidate) : name.text == candidate);
    });
  }

  template <class Holds>
  bool any(Holds holds) const {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(names_, holds);
  }
  bool empty() const {
    return !any([](const Name&) { return true; });
  }
  bool has(Subject subject) const {
    return any([&](const Name& name) { return name.subject == subject; });
  }
  bool appearsIn(std::string_view text) const {
    return any([&](const Name& name) { return text.find(name.text) != std::string_view::npos; });
  }

  Diagnostics errors() const {
    Diagnostics errors;
    for (const Name& name : names_) {
      errors.push_back(diagnose(
          Severity::Error, DiagnosticKind::Unmatched,
          fmt::format("`{}` names the {} `{}`, which no input has{}", name.option,
                      kSubjectNames[static_cast<std::size_t>(name.subject)], name.text, name.suggestion.hint()),
          {}));
    }
    return errors;
  }

 private:
  struct Name {
    Subject subject;
    std::string_view option;
    std::string text;
    Suggestion suggestion;
  };
  mutable std::mutex mutex_;
  std::vector<Name> names_;
};

void offerPass(const Pass& pass, Unmatched& unmatched) {
  unmatched.offer(Subject::Pass, pass.name);
  unmatched.offer(Subject::Pass, lightModeOf(pass));
  for (const std::string& keyword : pass.skippedKeywords) unmatched.offer(Subject::Keyword, keyword);
  for (const KeywordSet& set : pass.keywordSets) {
    for (const Keywords& choice : set.choices) {
      for (const std::string& keyword : choice) unmatched.offer(Subject::Keyword, keyword);
    }
  }
}

/// A uniform may be declared under any keyword.
void offerUniforms(const ShaderPlan& plan, Unmatched& unmatched) {
  const Workspace& workspace = plan.document->workspace;
  const Target target = workspace.options.targets[0];
  for (const ShaderPlan::Entry& entry : plan.programs) {
    const std::vector<KeywordSet>& sets = plan.pass(entry.address).keywordSets;
    for (const Keywords& keywords : coverKeywords(sets, workspace.options.variants, plan.shader.properties)) {
      if (!unmatched.has(Subject::Value)) return;
      FrontEnd frontEnd(*entry.program,
                        switchValues(entry.program->switches, keywords, target, workspace.conventionsOf(target)),
                        false);
      guard(frontEnd.reporter(), [&] { frontEnd.preprocess(); });
      for (const std::string_view name : frontEnd.declaredNames()) unmatched.offer(Subject::Value, name);
    }
  }
}

/// Returns the errors that may have hidden a name.
Diagnostics offerShader(Document& document, Unmatched& unmatched) {
  ShaderPlan plan = planShader(document, Goal::Build);
  forEachPass(plan.shader, [&](const Pass& pass) { offerPass(pass, unmatched); });
  for (const Property& property : plan.shader.properties) {
    unmatched.offer(Subject::Value, property.name);
    if (isTexture(property.type)) unmatched.offer(Subject::Value, property.name + "_ST");
  }
  offerUniforms(plan, unmatched);
  return hasErrors(plan.diagnostics) ? std::move(plan.diagnostics) : Diagnostics();
}

}  // namespace

Diagnostics findUnmatchedOptions(Workspace& workspace, std::span<const std::string> paths,
                                 std::span<const std::string> values) {
  const VariantOptions& options = workspace.options.variants;
  Keywords varied = options.varied;
  std::erase(varied, "toggles");
  Unmatched unmatched;
  unmatched.add(Subject::Pass, "--pass", options.passes);
  unmatched.add(Subject::Keyword, "--keyword", options.pinned);
  unmatched.add(Subject::Keyword, "--strip", options.stripped);
  unmatched.add(Subject::Keyword, "--vary", varied);
  unmatched.add(Subject::Value, "--set", values);

  // The files that spell a name out come first: reading is far quicker than planning.
  for (std::size_t i = 0; i < paths.size() && !unmatched.empty(); ++i) {
    const PlacedFile* file = workspace.texts.content(paths[i]).file;
    if (file != nullptr && unmatched.appearsIn(file->text)) offerShader(workspace.document(paths[i]), unmatched);
  }
  if (unmatched.empty()) return {};
  std::vector<Diagnostics> faults(paths.size());
  workspace.pool.forEach(paths.size(), [&](std::size_t i) {
    if (!unmatched.empty()) faults[i] = offerShader(workspace.document(paths[i]), unmatched);
  });

  Diagnostics errors = unmatched.errors();
  const auto broken = std::ranges::find_if(faults, hasErrors);
  if (!errors.empty() && broken != faults.end()) {
    const Diagnostic& fault = *std::ranges::find(*broken, Severity::Error, &Diagnostic::severity);
    errors.back().notes.push_back({"an input could not be read in full: " + fault.message, fault.location});
  }
  return errors;
}

}  // namespace shaderlab
