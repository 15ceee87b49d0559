// SPIRV-Cross writes the whole text again whenever it learns something too late. This tells it the usual things first.
#pragma once

#include <spirv_cross/spirv_cross.hpp>
#include <unordered_set>

namespace shaderlab::backend {

/// Counts the reads and writes of each parameter, which make it `in`, `out` or `inout`.
void noteParameterUses(spirv_cross::ParsedIR& ir);

/// Computed values that the text takes apart, and so needs a variable for: a shadow's coordinate, and perhaps the
/// operands of a choice between vectors.
std::unordered_set<std::uint32_t> repeatedValuesOf(const spirv_cross::ParsedIR& ir, bool selectsByComponent);

}  // namespace shaderlab::backend
