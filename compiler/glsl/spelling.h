// How one stage's types, variables and functions are spelt, and what spelling them has needed.
#pragma once

#include <unordered_map>

#include "compiler/glsl/names.h"
#include "compiler/lower/lower.h"

namespace shaderlab::glsl {

class Spelling {
 public:
  Spelling(const lower::StageProgram& program, bool reducedPrecision);

  /// Also defines a struct, at its first mention.
  std::string type(const ir::Type* type);
  /// The type with its precision and `precise`.
  std::string qualifiedType(const ir::Type* type, ir::Modifiers modifiers);
  const std::string& field(const ir::Type* type, std::uint32_t index);
  std::string zero(const ir::Type* type);

  const std::string& nameGlobal(const ir::Variable* variable) {
    return setName(variable, globals.claim(variable->name));
  }
  const std::string& nameLocal(const ir::Variable* variable);
  const std::string& setName(const ir::Variable* variable, std::string name) {
    return variables_[variable->id] = std::move(name);
  }
  /// Empty until it is named.
  const std::string& name(const ir::Variable* variable) const { return variables_[variable->id]; }
  void beginFunction() { locals_ = Namer(&globals); }

  const lower::StageProgram& program;
  Namer globals;
  std::unordered_map<const ir::Function*, std::string> functions;
  std::string definitions;  ///< Of structs, and of the functions that clear large values.
  lower::Features features;
  bool callsClip = false;  ///< Inside an expression, where it cannot be a statement.

 private:
  struct Struct {
    std::string name;
    std::vector<std::string> fields;
  };
  const Struct& structOf(const ir::Type* type);
  std::string spellZero(const ir::Type* aggregate);

  bool reducedPrecision_;
  Namer locals_{&globals};
  std::vector<std::string> variables_;
  std::unordered_map<const ir::Type*, Struct> structs_;
  std::unordered_map<const ir::Type*, std::string> zeroFunctions_;
};

inline constexpr std::string_view kClipFunction = "discardIf";

/// Appends an expression that can stand as an argument.
void writeExpression(Spelling& spelling, const ir::Expr* expr, std::string& out);
void writeTextureCall(Spelling& spelling, const ir::Expr* call, std::string& out);

}  // namespace shaderlab::glsl
