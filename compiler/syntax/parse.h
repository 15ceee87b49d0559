// Preprocessed tokens to a syntax tree.
#pragma once

#include <span>

#include "compiler/source/reporter.h"
#include "compiler/support/arena.h"
#include "compiler/syntax/ast.h"

namespace shaderlab {

/// After an error it goes on with the next statement, declaration or line; the tree then lacks the one in error.
ast::Program parse(std::span<const Token> tokens, Arena& arena, Reporter& reporter);

/// The one expression that the tokens are; else null.
const ast::Expr* parseExpression(std::span<const Token> tokens, Arena& arena, Reporter& reporter);

}  // namespace shaderlab
