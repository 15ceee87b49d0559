#include <charconv>

#include "compiler/ir/type.h"
#include "compiler/syntax/parser.h"
#include "shaderlab/target.h"

namespace shaderlab::syntax {
namespace {

using ast::Declaration;
using ast::DeclarationKind;

const Declaration* finish(Parser& parser, std::size_t start, Declaration& declaration) {
  parser.widen(declaration.span, start);
  return parser.arena.make(declaration);
}

ast::Declarations parseBracedMembers(Parser& parser);

/// After the `cbuffer`.
const Declaration* parseBuffer(Parser& parser) {
  const Parser::Nested nested(parser);
  const std::size_t start = parser.position - 1;
  while (!parser.at(Tok::LeftBrace) && !parser.at(Tok::Semicolon) && !parser.at(Tok::End)) parser.take();
  return parser.arena.make(Declaration{
      .kind = DeclarationKind::Buffer, .span = parser.extent(start), .members = parseBracedMembers(parser)});
}

/// No declaration begins `NAME(`, so unless a body follows, that was meant as a macro.
void refuseMacroCall(Parser& parser) {
  const Token& name = parser.peek();
  if (!name.is(Tok::Identifier) || !parser.peek(1).is(Tok::LeftParen) || atTypeName(parser, 0)) return;
  std::size_t end = 2;
  for (int depth = 1; depth > 0 && !parser.peek(end).is(Tok::End) && !parser.peek(end).is(Tok::Semicolon); ++end)
    depth += parser.peek(end).is(Tok::LeftParen) - parser.peek(end).is(Tok::RightParen);
  if (parser.peek(end).is(Tok::LeftBrace) || parser.peek(end).is(Tok::Colon)) {
    parser.reporter.error(DiagnosticKind::Syntax, name.span(), "the function `{}` needs a result type", name.text());
  } else {
    parser.reporter.error(DiagnosticKind::UndeclaredName, name.span(), "unknown macro `{}`; is an `#include` missing?",
                          name.text());
    parser.isWorthChecking = false;
  }
  throw SyntaxError{};
}

void parseMembers(Parser& parser, Tok end, std::vector<const Declaration*>& members) {
  while (!parser.accept(end)) {
    if (parser.at(Tok::End)) parser.fail("`}`");
    if (parser.accept(Tok::Semicolon)) continue;
    const std::size_t start = parser.position;
    try {
      refuseMacroCall(parser);
      const bool isBuffer = parser.accept(Tok::Cbuffer) || parser.accept(Tok::Tbuffer);
      members.push_back(isBuffer ? parseBuffer(parser) : parseDeclaration(parser));
    } catch (const SyntaxError&) {
      parser.recover(start, false);
    }
  }
}

ast::Declarations parseBracedMembers(Parser& parser) {
  parser.expect(Tok::LeftBrace);
  std::vector<const Declaration*> members;
  parseMembers(parser, Tok::RightBrace, members);
  return parser.arena.copy(members);
}

void parseStruct(Parser& parser, ast::TypeName& type) {
  if (!parser.at(Tok::LeftBrace)) {
    type.span = parser.peek().span();
    type.name = parser.takeName("a struct's name");
    parser.typeNames.insert(type.name);
  }
  if (parser.accept(Tok::Colon)) type.base = parser.arena.make(parseType(parser));
  type.definesStruct = parser.at(Tok::LeftBrace);
  if (type.definesStruct) type.members = parseBracedMembers(parser);
}

void skipThrough(Parser& parser, Tok end) {
  while (!parser.accept(end)) {
    if (parser.at(Tok::End)) parser.expect(end);
    parser.take();
  }
}

/// `(c3)` or `(c3.y)`, in components.
std::uint32_t parseOffset(Parser& parser) {
  parser.expect(Tok::LeftParen);
  const std::string_view text = parser.peek().text();
  std::uint16_t index = 0;
  const bool isRegister = text.size() > 1 && (text[0] == 'c' || text[0] == 'C') &&
                          std::from_chars(text.data() + 1, text.data() + text.size(), index).ec == std::errc();
  if (!isRegister) parser.fail("a register such as `c0`");
  parser.take();
  std::size_t component = 0;
  if (parser.accept(Tok::Dot)) {
    component = std::string_view("xyzwrgba").find(parser.peek().text().substr(0, 1));
    if (component == std::string_view::npos) parser.fail("`x`, `y`, `z` or `w`");
    parser.take();
  }
  parser.expect(Tok::RightParen);
  return index * 4 + component % 4;
}

/// Registers mean nothing here, as the compiler assigns every slot.
void parseSemantics(Parser& parser, ast::Declarator& declarator) {
  while (parser.accept(Tok::Colon)) {
    const std::string_view name = parser.takeName("a semantic");
    if (name == "packoffset" && parser.at(Tok::LeftParen)) {
      declarator.offset = parseOffset(parser);
    } else if (name == "register" && parser.at(Tok::LeftParen)) {
      skipThrough(parser, Tok::RightParen);
    } else {
      declarator.semantic = name;
    }
  }
}

/// Effect-file annotations and state blocks are read and dropped, as Unity does.
void skipStateBlock(Parser& parser) {
  parser.expect(Tok::LeftBrace);
  const Parser::Nested nested(parser);
  while (!parser.accept(Tok::RightBrace)) {
    if (parser.at(Tok::End)) parser.fail("`}`");
    if (parser.at(Tok::LeftBrace)) {
      skipStateBlock(parser);
    } else {
      parser.take();
    }
  }
}

ast::Declarator parseDeclarator(Parser& parser) {
  ast::Declarator declarator{parser.peek().span(), parser.takeName("a name")};
  std::vector<const ast::Expr*> dimensions;
  parseDimensions(parser, dimensions);
  declarator.dimensions = parser.arena.copy(dimensions);
  parseSemantics(parser, declarator);
  if (parser.at(Tok::Less)) skipThrough(parser, Tok::Greater);
  if (parser.at(Tok::LeftBrace)) {
    skipStateBlock(parser);
  } else if (parser.accept(Tok::Assign)) {
    if (parser.peek().text() == "sampler_state") {
      parser.take();
      skipStateBlock(parser);
    } else {
      declarator.initializer = parseInitializer(parser);
    }
  }
  return declarator;
}

void parseHead(Parser& parser, Declaration& declaration) {
  declaration.span = parser.peek().span();
  declaration.rowMajorByDefault = parser.peek().rowMajor;
  declaration.modifiers = parseModifiers(parser);
  declaration.type = parseType(parser);
  declaration.modifiers = declaration.modifiers | parseModifiers(parser);
}

void parseFunction(Parser& parser, Declaration& function) {
  function.kind = DeclarationKind::Function;
  ast::Declarator declarator{parser.peek().span(), parser.takeName("a name")};
  parser.expect(Tok::LeftParen);
  if (parser.peek().text() == "void" && parser.peek(1).is(Tok::RightParen)) parser.take();
  std::vector<const Declaration*> parameters;
  while (!parser.accept(Tok::RightParen)) {
    if (!parameters.empty() && !parser.accept(Tok::Comma)) parser.fail("`,` or `)`");
    const std::size_t start = parser.position;
    Declaration parameter{.attributes = parseAttributes(parser)};
    parseHead(parser, parameter);
    parameter.declarators = parser.arena.copy({parseDeclarator(parser)});
    parameters.push_back(finish(parser, start, parameter));
  }
  function.members = parser.arena.copy(parameters);
  parseSemantics(parser, declarator);
  function.declarators = parser.arena.copy({declarator});
  if (!parser.accept(Tok::Semicolon)) function.body = parseBlock(parser);
}

}  // namespace

bool atTypeName(const Parser& parser, std::size_t ahead) {
  const std::size_t length = parser.nameLength(ahead);
  if (length == 0) return false;
  const std::string_view name = parser.peek(ahead + length - 1).text();
  return ir::isBuiltinTypeName(name) || parser.typeNames.contains(name);
}

bool atModifier(const Parser& parser, std::size_t ahead) {
  // A word such as `sample` is a modifier only before a type.
  if (!parser.peek(ahead).is(Tok::Identifier) || !parser.peek(ahead + 1).isWord()) return false;
  const auto modifier = fromName<ir::Modifier>(ir::kModifierNames, parser.peek(ahead).text());
  return modifier && (*modifier < ir::Modifier::Centroid || !parser.typeNames.contains(parser.peek(ahead).text()));
}

bool atDeclaration(const Parser& parser) {
  if (parser.at(Tok::Struct) || parser.at(Tok::Class) || parser.at(Tok::Typedef) || parser.at(Tok::Unsigned))
    return true;
  const std::size_t length = parser.nameLength(0);
  if (length == 0) return false;
  const Token& next = parser.peek(length);
  return next.is(Tok::Identifier) || atModifier(parser, 0) ||
         (next.is(Tok::Less) && ir::isBuiltinTypeName(parser.peek().text()));
}

ir::Modifiers parseModifiers(Parser& parser) {
  ir::Modifiers modifiers;
  while (atModifier(parser, 0)) {
    const Token& token = parser.take();
    const ir::Modifier modifier =
        fromName<ir::Modifier>(ir::kModifierNames, token.text()).value_or(ir::Modifier::Const);
    if (modifiers.has(modifier))
      parser.reporter.error(DiagnosticKind::Syntax, token.span(), "`{}` is given twice", token.text());
    modifiers.add(modifier);
  }
  return modifiers;
}

ast::TypeName parseType(Parser& parser) {
  const Parser::Nested nested(parser);
  const std::size_t start = parser.position;
  ast::TypeName type{parser.peek().span()};
  if (parser.accept(Tok::Struct) || parser.accept(Tok::Class)) {
    parseStruct(parser, type);
    return type;
  }
  type.isUnsigned = parser.accept(Tok::Unsigned);
  type.name = type.isUnsigned && !atTypeName(parser, 0) ? "int" : parser.takeName("a type");
  if (parser.accept(Tok::Less)) {
    type.modifiers = parseModifiers(parser);
    type.element = parser.arena.make(parseType(parser));
    std::vector<const ast::Expr*> sizes;
    while (parser.accept(Tok::Comma)) sizes.push_back(parseSum(parser));
    type.sizes = parser.arena.copy(sizes);
    parser.expect(Tok::Greater);
  }
  type.span = parser.extent(start);
  return type;
}

void parseDimensions(Parser& parser, std::vector<const ast::Expr*>& dimensions) {
  while (parser.accept(Tok::LeftBracket)) {
    dimensions.push_back(parser.at(Tok::RightBracket) ? nullptr : parseExpression(parser));
    parser.expect(Tok::RightBracket);
  }
}

std::span<const ast::Attribute> parseAttributes(Parser& parser) {
  std::vector<ast::Attribute> attributes;
  while (parser.accept(Tok::LeftBracket)) {
    const bool doubled = parser.accept(Tok::LeftBracket);
    const std::size_t start = parser.position;
    ast::Attribute attribute{parser.peek().span(), parser.takeName("an attribute's name")};
    std::vector<const ast::Expr*> arguments;
    attribute.hasList = parser.accept(Tok::LeftParen);
    if (attribute.hasList) parseArguments(parser, arguments);
    attribute.span = parser.extent(start);
    attribute.arguments = parser.arena.copy(arguments);
    parser.expect(Tok::RightBracket);
    if (doubled) parser.expect(Tok::RightBracket);
    attributes.push_back(attribute);
  }
  return parser.arena.copy(attributes);
}

const Declaration* parseDeclaration(Parser& parser) {
  const Parser::Nested nested(parser);
  const std::size_t start = parser.position;
  Declaration declaration{.span = parser.peek().span(), .attributes = parseAttributes(parser)};
  if (parser.accept(Tok::Namespace)) {
    declaration.kind = DeclarationKind::Namespace;
    declaration.declarators = parser.arena.copy({ast::Declarator{parser.peek().span(), parser.takeName("a name")}});
    declaration.members = parseBracedMembers(parser);
    return finish(parser, start, declaration);
  }
  if (parser.accept(Tok::Typedef)) declaration.kind = DeclarationKind::Typedef;
  parseHead(parser, declaration);
  const std::size_t length = parser.nameLength(0);
  if (declaration.kind == DeclarationKind::Variables && length > 0 && parser.peek(length).is(Tok::LeftParen)) {
    parseFunction(parser, declaration);
    return finish(parser, start, declaration);
  }
  // A struct that lacks its semicolon would otherwise take the next declaration's type as a variable's name.
  if (declaration.type.definesStruct && parser.peek(length).isWord()) parser.expect(Tok::Semicolon);
  std::vector<ast::Declarator> declarators;
  if (!declaration.type.definesStruct || !parser.at(Tok::Semicolon)) {
    do {
      declarators.push_back(parseDeclarator(parser));
      if (declaration.kind == DeclarationKind::Typedef) parser.typeNames.insert(declarators.back().name);
    } while (parser.accept(Tok::Comma));
  }
  parser.expect(Tok::Semicolon);
  declaration.declarators = parser.arena.copy(declarators);
  return finish(parser, start, declaration);
}

}  // namespace shaderlab::syntax

namespace shaderlab {

ast::Program parse(std::span<const Token> tokens, Arena& arena, Reporter& reporter) {
  syntax::Parser parser(tokens, arena, reporter);
  std::vector<const ast::Declaration*> declarations;
  syntax::parseMembers(parser, Tok::End, declarations);
  std::ranges::sort(parser.lostNames);
  return {arena.copy(declarations), arena.copy(parser.lostNames), parser.isWorthChecking};
}

const ast::Expr* parseExpression(std::span<const Token> tokens, Arena& arena, Reporter& reporter) {
  syntax::Parser parser(tokens, arena, reporter);
  try {
    const ast::Expr* expr = syntax::parseExpression(parser);
    return parser.at(Tok::End) ? expr : nullptr;
  } catch (const syntax::SyntaxError&) {
    return nullptr;
  }
}

}  // namespace shaderlab
