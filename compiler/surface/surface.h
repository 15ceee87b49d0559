// Surface shaders: a `#pragma surface` becomes passes, whose vertex and fragment functions are written for each
// variant from what its surface function reads and writes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/source/reporter.h"
#include "shaderlab/shader.h"

namespace shaderlab::surface {

/// A parsed `#pragma surface`.
struct Directive {
  Span span;
};

/// `words` follow `#pragma surface`, split at spaces: `surf`, `Lambert`, `vertex:vert`.
Directive parseDirective(std::span<const std::string> words, Span span, Reporter& reporter);

/// Text to compile before the user's code, in every pass and in the analysis: the automatic includes.
std::string analysisPrologue(const Directive& directive);

/// The names whose declarations the analysis needs. Those that the program lacks are passed over.
std::vector<std::string> analysisRoots(const Directive& directive);

enum class PassKind : std::uint8_t { ForwardBase, ForwardAdd, Deferred, ShadowCaster, Meta };

struct GeneratedPass {
  PassKind kind = PassKind::ForwardBase;
  std::string name;
  Tags tags;
  RenderState state;
  /// Compiled before the user's code. Its pragmas count: entry points, keyword shortcuts.
  std::string prologue;
};

/// `module` holds the analysis roots as the default material compiles them. `tags` and `state` are inherited.
std::vector<GeneratedPass> planPasses(const Directive& directive, const ir::Module& module, const Tags& tags,
                                      const RenderState& state, Reporter& reporter);

/// Text to compile after the user's code, which defines the entry points. `module` holds the analysis roots as
/// one variant compiles them; variants in which their tokens are equal share the result.
std::string writeEpilogue(const Directive& directive, PassKind kind, const ir::Module& module, Reporter& reporter);

}  // namespace shaderlab::surface
