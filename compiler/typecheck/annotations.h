// What the type checker learns and the IR does not keep, for lints and for editors. A build asks for none of it.
#pragma once

#include <functional>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/syntax/ast.h"

namespace shaderlab {

struct Annotations {
  struct Truncation {
    Span span;
    const ir::Type* from = nullptr;
    const ir::Type* to = nullptr;
  };

  /// A name in the code, and what it means. At most one of the first four is set: none for a swizzle or an intrinsic.
  struct Name {
    const ir::Variable* variable = nullptr;
    const ir::Function* function = nullptr;
    const ir::Field* field = nullptr;
    std::uint32_t typeDeclaration = 0;  ///< The address of a struct's or a typedef's name.
    const ir::Type* type = nullptr;     ///< The one that it names, or that of its value.
    std::string_view text;
    Span span;
    bool declares = false;
    bool isLocal = false;  ///< Declared in a function.
  };

  std::vector<Truncation> truncations;
  std::vector<const ir::Variable*> unset;  ///< Locals without an initialiser. The IR starts them as zero.

  bool wantsNames = false;  ///< Set beforehand, for the next two.
  std::vector<Name> names;
  /// The type of one more expression, among the globals and these locals; null after an error. It uses the check's
  /// module and reporter.
  std::function<const ir::Type*(const ast::Expr&, std::span<const ir::Variable* const> locals)> typeOf;
};

}  // namespace shaderlab
