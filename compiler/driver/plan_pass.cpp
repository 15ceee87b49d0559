// A written pass to programs: reads its pragmas, and expands surface shaders and fixed function.
#include <algorithm>
#include <utility>

#include "compiler/driver/document.h"
#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/fixed_function/fixed_function.h"
#include "compiler/project/paths.h"
#include "compiler/variants/select.h"
#include "compiler/variants/shortcuts.h"
#include "shaderlab/skinning.h"

namespace shaderlab {
namespace {

constexpr auto kKind = DiagnosticKind::Pragma;
constexpr std::string_view kAutomaticIncludes = "#include \"shaderlab/automatic.cginc\"\n";
/// From 2020 until this version, Unity finds `#pragma vertex` and its kin in a plain `#include`.
constexpr std::uint32_t kFirstWithoutIncludedEntries = 202300;

Capabilities capabilitiesOf(const Pragmas& pragmas) {
  Keywords declared;
  for (const KeywordSet& set : pragmas.keywordSets) {
    for (const Keywords& choice : set.choices) declared.insert(declared.end(), choice.begin(), choice.end());
  }
  Capabilities all = 0;
  for (const Requirement& requirement : combine(requirementsOf(pragmas))) {
    if (requirement.keywords.empty() ||
        std::ranges::find_first_of(requirement.keywords, declared) != requirement.keywords.end())
      all |= requirement.capabilities;
  }
  return all;
}

class Planner {
 public:
  Planner(Document& document, const sl::Pass& pass)
      : document_(document),
        workspace_(document.workspace),
        pass_(pass),
        home_(document.file->base + pass.head.begin),
        reporter_(workspace_.sources, trail_, home_),
        unityVersion_(document.unityVersion()),
        projectMacros_(&workspace_.generated(projectMacros(document.project, unityVersion_, workspace_.options))) {}

  PlannedPasses run() {
    try {
      plan();
    } catch (const Abandoned&) {
      result_.passes.clear();
    }
    for (Diagnostic& diagnostic : reporter_.take()) result_.diagnostics.push_back(std::move(diagnostic));
    return std::move(result_);
  }

  PlannedPass source() {
    reporter_.mute();
    gatherCode();
    Pragmas pragmas;
    const Unit* prologue = nullptr;
    guard(reporter_, [&] {
      pragmas = pragmasOf(nullptr);
      if (pragmas.surface.span.address == 0) return;
      prologue = &workspace_.generated(
          surface::analysisPrologue(surface::parseDirective(pragmas.surface.words, pragmas.surface.span, reporter_)));
    });
    const Pass outline{.name = pass_.name, .tags = pass_.tags};
    add(outline, pragmas, makeProgram(outline, pragmas, prologue));
    return std::move(result_.passes[0]);
  }

 private:
  void plan() {
    Pass outline{.name = pass_.name, .tags = pass_.tags, .state = pass_.state};
    if (pass_.kind == sl::PassKind::GrabPass) {
      outline.kind = PassKind::Grab;
      outline.grabTexture = pass_.argument;
      return result_.passes.push_back({std::move(outline)});
    }
    gatherCode();
    const Pragmas pragmas = pragmasOf(nullptr);
    if (hasExtension(document_.path, ".compute")) return planKernels(pragmas);
    const bool isSurface = pragmas.surface.span.address != 0;
    // After an error in the ShaderLab, the program may only have lost its `Pass {`.
    if (pass_.kind == sl::PassKind::Surface && (isSurface || !hasErrors(document_.diagnostics))) {
      if (!isSurface)
        reporter_.fatal(kKind, {home_},
                        "a program outside a Pass needs `#pragma surface`; else put it in `Pass {{ }}`");
      return planSurface(pragmas);
    }
    if (isSurface && pragmas.entry(Stage::Vertex).symbol == nullptr) {
      reporter_.fatal(kKind, pragmas.surface.span,
                      "a surface shader makes its own passes; take it out of `Pass {{ }}`");
    }
    addDrawPass(std::move(outline), pragmas, nullptr);
  }

  void gatherCode() {
    if (!pass_.program)
      return code_.push_back(&workspace_.generated(fixed_function::writeProgram(pass_, document_.ir.properties)));
    isCg_ = pass_.program->language == sl::Language::Cg;
    for (const sl::CodeBlock& shared : document_.ir.includes) {
      if (shared.language == pass_.program->language) code_.push_back(&document_.block(shared.text));
    }
    code_.push_back(&document_.block(pass_.program->text));
  }

  /// The pragmas of generated text come last, so that its entry points count.
  Pragmas search(PragmaSearch how, const Unit* generated) {
    Preprocessor preprocessor(workspace_.symbols, workspace_.sources, document_, trail_, reporter_);
    std::vector<const Item*> items;
    preprocessor.findPragmas(*projectMacros_, PragmaSearch::Usual, items);
    for (const Unit* unit : code_) preprocessor.findPragmas(*unit, how, items);
    if (generated != nullptr) preprocessor.findPragmas(*generated, PragmaSearch::Usual, items);
    return readPragmas(items, reporter_);
  }

  Pragmas pragmasOf(const Unit* generated) {
    const auto isWhole = [](const Pragmas& pragmas) {
      return (pragmas.entry(Stage::Vertex).symbol != nullptr && pragmas.entry(Stage::Fragment).symbol != nullptr) ||
             !pragmas.surface.words.empty() || !pragmas.kernels.empty();
    };
    if (!document_.project.hasOldPreprocessor()) {
      Pragmas pragmas = search(PragmaSearch::Usual, generated);
      if (isWhole(pragmas)) return pragmas;
      if (document_.project.unityVersion < kFirstWithoutIncludedEntries) {
        pragmas.entries = search(PragmaSearch::OpenIncludes, generated).entries;
        if (isWhole(pragmas)) return pragmas;
      }
    }
    return search(PragmaSearch::IgnoreConditions, generated);
  }

  std::shared_ptr<ProgramPlan> makeProgram(const Pass& outline, const Pragmas& pragmas, const Unit* prologue) {
    auto program = std::make_shared<ProgramPlan>();
    program->document = &document_;
    program->home = home_;
    const auto lightMode = outline.tags.find("LightMode");
    std::string macros =
        programMacros(pragmas, lightMode != outline.tags.end() ? lightMode->second : "", unityVersion_);
    if (isCg_) macros += kAutomaticIncludes;
    program->units = {projectMacros_, &workspace_.generated(macros)};
    if (prologue != nullptr) program->units.push_back(prologue);
    program->units.insert(program->units.end(), code_.begin(), code_.end());
    program->capabilities = capabilitiesOf(pragmas);
    program->switches = switchesFor(pragmas.keywordSets, workspace_.symbols);
    return program;
  }

  void add(Pass outline, const Pragmas& pragmas, std::shared_ptr<const ProgramPlan> program) {
    outline.keywordSets = pragmas.keywordSets;
    outline.skippedKeywords = pragmas.skippedKeywords;
    outline.onlyRenderers = pragmas.onlyRenderers;
    outline.excludeRenderers = pragmas.excludeRenderers;
    result_.passes.push_back({std::move(outline), std::move(program)});
  }

  ProgramPlan& addDrawPass(Pass outline, Pragmas pragmas, const Unit* prologue) {
    const bool skins = contains(workspace_.options.variants.features, kSkinningFeature);
    if (skins) pragmas.keywordSets.push_back({.choices = {{}, {kSkinningKeyword}}, .feature = kSkinningFeature});
    const auto has = [&](Stage stage) { return pragmas.entry(stage).symbol != nullptr; };
    for (const Stage stage : {Stage::Vertex, Stage::Hull, Stage::Domain, Stage::Fragment}) {
      const bool tessellates = has(Stage::Hull) || has(Stage::Domain);
      if (has(stage) || ((stage == Stage::Hull || stage == Stage::Domain) && !tessellates)) continue;
      reporter_.fatal(kKind, {home_},
                      "this program has no `#pragma {} NAME`; for one in a header, use `#include_with_pragmas`",
                      nameOf(stage));
    }
    const std::shared_ptr<ProgramPlan> program = makeProgram(outline, pragmas, prologue);
    if (skins) {
      const std::string include =
          fmt::format("#ifdef {}\n#include \"shaderlab/skinning.cginc\"\n#endif\n", kSkinningKeyword);
      program->units.insert(program->units.begin(), &workspace_.generated(include));
      program->deform = workspace_.symbols.intern("shaderlab_Deform");
    }
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      const Token& entry = pragmas.entries[stage];
      if (entry.symbol != nullptr) program->entries.push_back({static_cast<Stage>(stage), entry.symbol, entry.span()});
    }
    add(std::move(outline), pragmas, program);
    return *program;
  }

  void planKernels(Pragmas shared) {
    if (shared.kernels.empty()) reporter_.fatal(kKind, {home_}, "this file has no `#pragma kernel NAME`");
    for (const PragmaWords& kernel : std::exchange(shared.kernels, {})) {
      Pragmas pragmas = shared;
      pragmas.kernels = {kernel};
      pragmas.defines.insert(pragmas.defines.end(), kernel.words.begin() + 1, kernel.words.end());
      Pass outline{.kind = PassKind::Kernel, .name = kernel.words[0]};
      const std::shared_ptr<ProgramPlan> program = makeProgram(outline, pragmas, nullptr);
      if (!startsWord(outline.name[0])) reporter_.fatal(kKind, kernel.span, "expected the kernel's name");
      program->entries = {{Stage::Compute, workspace_.symbols.intern(outline.name), kernel.span}};
      add(std::move(outline), pragmas, program);
    }
  }

  /// Checks the surface function as the default material has it, to learn which passes there are.
  std::vector<surface::GeneratedPass> analyse(const Pragmas& pragmas, const ProgramPlan::Surface& about) {
    const std::shared_ptr<ProgramPlan> program =
        makeProgram({}, pragmas, &workspace_.generated(surface::analysisPrologue(about.directive)));
    program->surface = about;
    const Keywords keywords = variantFor(pragmas.keywordSets, defaultKeywords(document_.ir.properties));
    FrontEnd frontEnd(*program,
                      switchValues(program->switches, keywords, Target::Spirv, workspace_.conventionsOf(Target::Spirv)),
                      false);
    std::vector<surface::GeneratedPass> passes;
    guard(frontEnd.reporter(), [&] {
      frontEnd.preprocessOwnCode();
      passes = surface::planPasses(about.directive, frontEnd.module(), pass_.tags, pass_.state, frontEnd.reporter());
    });
    result_.diagnostics = frontEnd.reporter().take();
    if (hasErrors(result_.diagnostics)) throw Abandoned{};
    return passes;
  }

  void planSurface(const Pragmas& own) {
    ProgramPlan::Surface about{surface::parseDirective(own.surface.words, own.surface.span, reporter_)};
    if (reporter_.failed()) throw Abandoned{};
    for (const std::string& root : surface::analysisRoots(about.directive)) {
      if (!root.empty() && startsWord(root[0])) about.roots.push_back(workspace_.symbols.intern(root));
    }
    for (surface::GeneratedPass& generated : analyse(own, about)) {
      const Unit* prologue = &workspace_.generated(generated.prologue);
      about.kind = generated.kind;
      about.identity = Hasher().add(own.surface.words, generated.prologue, generated.kind).finish();
      Pass outline{
          .name = std::move(generated.name), .tags = std::move(generated.tags), .state = std::move(generated.state)};
      addDrawPass(std::move(outline), pragmasOf(prologue), prologue).surface = about;
    }
  }

  Document& document_;
  Workspace& workspace_;
  const sl::Pass& pass_;
  Address home_;
  Trail trail_;
  Reporter reporter_;
  std::uint32_t unityVersion_;
  const Unit* projectMacros_;
  bool isCg_ = true;
  std::vector<const Unit*> code_;
  PlannedPasses result_;
};

}  // namespace

PlannedPasses planPass(Document& document, const sl::Pass& pass) { return Planner(document, pass).run(); }

PlannedPass planSource(Document& document, const sl::Pass& pass) { return Planner(document, pass).source(); }

}  // namespace shaderlab
