// Gives each dynamic slot the type that Unity gives it.
#pragma once

#include "compiler/graph/model.h"

namespace shaderlab::graph {

/// A node's dynamic slots share one width: the least that is connected to them, not counting scalars. Sets each
/// node's `width` and `matrix` settings to that. A node that is on a cycle, or after one, is left as it is.
void resolveTypes(Graph& graph);

}  // namespace shaderlab::graph
