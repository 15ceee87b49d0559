// A graph's target to the ShaderLab round its code, by the templates of stdlib/graph/targets/.
#pragma once

#include <set>

#include "compiler/graph/model.h"

namespace shaderlab::graph {

struct Template {
  /// With a line of just `@properties` and one of just `@code`, for the graph's own.
  std::vector<std::string> lines;
  std::set<std::string, std::less<>> blocks;  ///< Those that the passes read.
};

/// For the first target that has a template. Throws a `Failure` where there is none.
Template expandTarget(const Graph& graph, std::string_view shaderName, bool prefersBuiltin);

}  // namespace shaderlab::graph
