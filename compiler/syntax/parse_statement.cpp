#include "compiler/syntax/parser.h"

namespace shaderlab::syntax {
namespace {

using ast::Stmt;
using ast::StmtKind;

const Stmt* parseStatement(Parser& parser);

const ast::Expr* parseCondition(Parser& parser) {
  parser.expect(Tok::LeftParen);
  const ast::Expr* condition = parseExpression(parser);
  parser.expect(Tok::RightParen);
  return condition;
}

/// An expression, or none, and the token that ends it.
const ast::Expr* parseClause(Parser& parser, Tok end) {
  const ast::Expr* expr = parser.at(end) ? nullptr : parseExpression(parser);
  parser.expect(end);
  return expr;
}

/// A declaration, an expression, or nothing, with its semicolon.
const Stmt* parseSimple(Parser& parser) {
  const std::size_t start = parser.position;
  Stmt stmt{StmtKind::Declare};
  if (atDeclaration(parser)) {
    stmt.declaration = parseDeclaration(parser);
  } else {
    stmt.value = parseClause(parser, Tok::Semicolon);
    stmt.kind = stmt.value != nullptr ? StmtKind::Evaluate : StmtKind::Block;
  }
  stmt.span = parser.extent(start);
  return parser.arena.make(stmt);
}

/// After the `if`.
void parseIf(Parser& parser, Stmt& stmt) {
  stmt.kind = StmtKind::If;
  stmt.value = parseCondition(parser);
  const Stmt* then = parseStatement(parser);
  if (!parser.accept(Tok::Else)) {
    stmt.children = parser.arena.copy({then});
  } else if (parser.at(Tok::If)) {
    const Parser::Chained chained(parser);
    Stmt next{StmtKind::If, parser.take().span()};
    parseIf(parser, next);
    stmt.children = parser.arena.copy<const Stmt*>({then, parser.arena.make(next)});
  } else {
    stmt.children = parser.arena.copy({then, parseStatement(parser)});
  }
}

void parseFor(Parser& parser, Stmt& stmt) {
  stmt.kind = StmtKind::For;
  parser.expect(Tok::LeftParen);
  const Stmt* first = parseSimple(parser);
  stmt.value = parseClause(parser, Tok::Semicolon);
  stmt.step = parseClause(parser, Tok::RightParen);
  stmt.children = parser.arena.copy({first, parseStatement(parser)});
}

const Stmt* parseStatement(Parser& parser) {
  const Parser::Nested nested(parser);
  Stmt stmt{.attributes = parseAttributes(parser)};
  const std::size_t start = parser.position;
  if (parser.at(Tok::LeftBrace)) return parseBlock(parser);
  if (parser.accept(Tok::If)) {
    parseIf(parser, stmt);
  } else if (parser.accept(Tok::For)) {
    parseFor(parser, stmt);
  } else if (parser.accept(Tok::While)) {
    stmt.kind = StmtKind::While;
    stmt.value = parseCondition(parser);
    stmt.children = parser.arena.copy({parseStatement(parser)});
  } else if (parser.accept(Tok::Do)) {
    stmt.kind = StmtKind::Do;
    stmt.children = parser.arena.copy({parseStatement(parser)});
    parser.expect(Tok::While);
    stmt.value = parseCondition(parser);
    parser.expect(Tok::Semicolon);
  } else if (parser.accept(Tok::Switch)) {
    stmt.kind = StmtKind::Switch;
    stmt.value = parseCondition(parser);
    stmt.children = parseBlock(parser)->children;
  } else if (parser.at(Tok::Case) || parser.at(Tok::Default)) {
    stmt.kind = StmtKind::Label;
    if (parser.take().is(Tok::Case)) stmt.value = parseExpression(parser);
    parser.expect(Tok::Colon);
  } else if (parser.accept(Tok::Return)) {
    stmt.kind = StmtKind::Return;
    stmt.value = parseClause(parser, Tok::Semicolon);
  } else if (parser.at(Tok::Break) || parser.at(Tok::Continue) || parser.at(Tok::Discard)) {
    const Tok kind = parser.take().kind();
    stmt.kind = kind == Tok::Break ? StmtKind::Break : kind == Tok::Continue ? StmtKind::Continue : StmtKind::Discard;
    parser.expect(Tok::Semicolon);
  } else {
    return parseSimple(parser);
  }
  stmt.span = parser.extent(start);
  return parser.arena.make(stmt);
}

}  // namespace

const Stmt* parseBlock(Parser& parser) {
  Stmt block{StmtKind::Block, parser.peek().span()};
  parser.expect(Tok::LeftBrace);
  std::vector<const Stmt*> children;
  while (!parser.accept(Tok::RightBrace)) {
    if (parser.at(Tok::End)) {
      parser.reportOpenEnd(block.span, "this `{` has no `}`");
      break;
    }
    const std::size_t start = parser.position;
    try {
      children.push_back(parseStatement(parser));
    } catch (const SyntaxError&) {
      parser.recover(start, true);
    }
  }
  block.children = parser.arena.copy(children);
  return parser.arena.make(block);
}

}  // namespace shaderlab::syntax
