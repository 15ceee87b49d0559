// One .shader, .shadergraph or .compute file, and the files that it includes.
#pragma once

#include "compiler/driver/program_plan.h"
#include "compiler/driver/workspace.h"
#include "compiler/graph/graph.h"
#include "compiler/shaderlab/shader_ir.h"

namespace shaderlab {

struct PlannedPass {
  Pass outline;                                ///< Without variants.
  std::shared_ptr<const ProgramPlan> program;  ///< Null for a GrabPass.
};

/// What one written pass becomes: a surface shader is several, and a .compute file one for each kernel.
struct PlannedPasses {
  std::vector<PlannedPass> passes;
  Diagnostics diagnostics;
};

/// Safe on any thread.
class Document final : public Includer {
 public:
  Document(Workspace& workspace, std::string path, const Project* borrower);

  const Found& include(const Symbol* quotedName, const Unit& from) override;

  const Unit& block(TextRange range);
  /// Planned at the first need: a fallback lends only one of its passes.
  const PlannedPasses& plan(const sl::Pass& pass);

  /// The files that its programs have included so far, by path.
  std::vector<const Unit*> headers();

  /// Whether its text names URP's package or its tag.
  bool namesUrp() const;
  /// For its macros. Where none is stated, a URP shader sees the one that its URP comes with.
  std::uint32_t unityVersion() const;

  Diagnostic diagnostic(Severity severity, DiagnosticKind kind, TextRange range, std::string message) const;
  /// Makes those that point into the text of a Shader Graph point at its nodes.
  void relocate(Diagnostics& found) const;

  Workspace& workspace;
  const std::string path;
  DependencyTracker tracker;
  const Project& project;
  const PlacedFile* file = nullptr;  ///< Of a Shader Graph, the text that it became.
  sl::Shader ir;                     ///< A .compute file is one pass whose program is the whole file.
  Diagnostics diagnostics;           ///< From reading and parsing. After an error, `ir` is not whole.

 private:
  Found search(std::string_view name, const Unit& from);
  void translateGraph();

  std::vector<graph::Origin> origins_;
  std::mutex headersMutex_;
  std::map<std::string, const Unit*> headers_;
  Memo<std::uint64_t, Found> includes_;
  Memo<std::uint32_t, std::unique_ptr<const Unit>> blocks_;
  Memo<const sl::Pass*, PlannedPasses> plans_;
};

PlannedPasses planPass(Document& document, const sl::Pass& pass);

/// For an editor: the text that a pass's program is made of, whatever is wrong with it. It has no entry points, and
/// of a surface shader only the user's own code.
PlannedPass planSource(Document& document, const sl::Pass& pass);

}  // namespace shaderlab
