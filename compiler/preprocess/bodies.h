// Finds the bodies of a unit's functions and structs, so that those which nothing reaches are never expanded.
#pragma once

#include <vector>

#include "compiler/preprocess/unit.h"

namespace shaderlab {

/// Puts a `Body` item at the start of each outermost `{ }` that can be expanded later with the same result: it has no
/// directives but conditionals, and each of their branches closes what it opens. Where the brackets of the whole unit
/// do not match, macros or other files supply some, and nothing is marked.
void markBodies(std::vector<Item>& items);

}  // namespace shaderlab
