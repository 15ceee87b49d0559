// The expression of an `#if`.
#pragma once

#include <span>

#include "compiler/preprocess/token.h"
#include "compiler/source/reporter.h"

namespace shaderlab {

/// `tokens` have been expanded. `directive` is blamed where they end too soon.
bool evaluateCondition(std::span<const Token> tokens, Span directive, Reporter& reporter);

}  // namespace shaderlab
