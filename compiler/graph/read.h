// A graph's file, in either format, to the model.
#pragma once

#include "compiler/graph/model.h"

namespace shaderlab::graph {

/// Links are to outputs that exist, but may form cycles. Throws a `Failure`.
Graph read(const SourceFile& file);

}  // namespace shaderlab::graph
