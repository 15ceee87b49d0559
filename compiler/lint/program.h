// Lints of one variant's typed IR. They look only at the user's own code, and run only where their kind is on.
#pragma once

#include "compiler/lint/findings.h"
#include "compiler/preprocess/unit.h"
#include "compiler/source/reporter.h"
#include "compiler/typecheck/annotations.h"
#include "compiler/variants/capabilities.h"
#include "shaderlab/options.h"

namespace shaderlab::lint {

struct ProgramInput {
  const ir::Module& module;  ///< Has no errors, and has not been lowered.
  const Annotations& annotations;
  std::span<const Item* const> warningDirectives;
  Capabilities capabilities;  ///< What the pragmas ask for.
  const Options& options;
  Reporter& reporter;

  /// Says nothing of a place in the library.
  void warn(DiagnosticKind kind, Span span, std::string message) const;
};

Findings lintProgram(const ProgramInput& input);

inline bool isUsers(Span span) { return span.address != 0 && span.address < kFirstLibraryAddress; }

/// The functions that have a body in the user's code.
std::vector<const ir::Function*> usersFunctions(const ir::Module& module);

// One for each kind that needs more than a few lines.
void findUninitialized(const ProgramInput& input);
void findLoopDerivatives(const ProgramInput& input);
void findNegativePowers(const ProgramInput& input);

}  // namespace shaderlab::lint
