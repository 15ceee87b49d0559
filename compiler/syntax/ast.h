// The syntax tree of Cg/HLSL, as written. Nodes live in an arena; names point into the symbol table or that arena.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "compiler/ir/modifiers.h"
#include "compiler/preprocess/token.h"

namespace shaderlab::ast {

struct Expr;
struct Stmt;
struct Declaration;
using Exprs = std::span<const Expr* const>;
using Declarations = std::span<const Declaration* const>;

struct TypeName {
  Span span;
  std::string_view name;  ///< With any `A::` before it. Empty for a struct that has none.
  bool isUnsigned = false;
  ir::Modifiers modifiers;            ///< Inside angle brackets: `unorm`.
  const TypeName* element = nullptr;  ///< The first template argument.
  Exprs sizes;                        ///< The other template arguments.
  bool definesStruct = false;
  const TypeName* base = nullptr;
  Declarations members;
  std::uint16_t height = 0;  ///< Of the tallest expression in it.
};

enum class ExprKind : std::uint8_t {
  Number,       ///< `text`
  Boolean,      ///< `op` is True or False
  String,       ///< `text`, without quotes
  Name,         ///< `text`
  OffKeyword,   ///< A name that means `false` unless something declares it
  Member,       ///< operands[0] . `text`
  Index,        ///< operands[0] [ operands[1] ]
  Call,         ///< `text` ( operands )
  MethodCall,   ///< operands[0] . `text` ( the other operands )
  Construct,    ///< `type` ( operands )
  Cast,         ///< ( `type` [operands[1]] ... ) operands[0]
  Prefix,       ///< `op` operands[0]
  Postfix,      ///< operands[0] `op`
  Binary,       ///< Also the comma
  Assign,       ///< `op` is Assign, or the binary operator of a compound assignment
  Conditional,  ///< operands[0] ? operands[1] : operands[2]
  List,         ///< { operands }
};

struct Expr {
  ExprKind kind = ExprKind::Number;
  Tok op = Tok::End;
  std::uint16_t height = 1;
  Span span;
  std::string_view text;
  Exprs operands;
  const TypeName* type = nullptr;
};

struct Attribute {
  Span span;
  std::string_view name;
  Exprs arguments;
  bool hasList = false;  ///< Parentheses, even empty ones.
};

struct Declarator {
  Span span;
  std::string_view name;
  Exprs dimensions;  ///< Null for `[]`.
  std::string_view semantic;
  const Expr* initializer = nullptr;
  std::optional<std::uint32_t> offset;  ///< Its `packoffset`, in components.
};

enum class DeclarationKind : std::uint8_t { Variables, Typedef, Function, Namespace, Buffer };

/// A function and a namespace have one declarator. So has a parameter, which is of kind `Variables`.
struct Declaration {
  DeclarationKind kind = DeclarationKind::Variables;
  Span span;
  std::span<const Attribute> attributes;
  ir::Modifiers modifiers;
  bool rowMajorByDefault = false;
  TypeName type;
  std::span<const Declarator> declarators;
  Declarations members;  ///< A function's parameters, or what a namespace or a constant buffer holds.
  const Stmt* body = nullptr;
};

enum class StmtKind : std::uint8_t {
  Block,
  Declare,
  Evaluate,
  If,      ///< children: then, and perhaps else
  For,     ///< children: the first clause, and the body
  While,   ///< children: the body
  Do,      ///< children: the body
  Switch,  ///< children: the statements and labels
  Label,   ///< `case value:`, or `default:` without one
  Break,
  Continue,
  Discard,
  Return,
};

struct Stmt {
  StmtKind kind = StmtKind::Block;
  Span span;
  std::span<const Attribute> attributes;
  const Expr* value = nullptr;  ///< Also a condition.
  const Expr* step = nullptr;
  const Declaration* declaration = nullptr;
  std::span<const Stmt* const> children;
};

struct Program {
  Declarations declarations;
  /// What the text that had syntax errors may have declared, sorted. It is no news that these are unknown.
  std::span<const std::string_view> lostNames;
  /// False where the errors leave too little for any further one to be trusted.
  bool isWorthChecking = true;
};

}  // namespace shaderlab::ast
