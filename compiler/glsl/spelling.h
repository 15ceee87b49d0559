// How one stage's types, variables and functions are spelt, and what spelling them has needed.
#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "compiler/glsl/names.h"
#include "compiler/lower/program.h"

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
    return setName(variable, globals.claimGlobal(variable->name));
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
  Features features;
  std::vector<std::string> textures;  ///< By resource: what a call is given.
  std::set<std::string> saturated;    ///< The types that `saturate` is called on.

 private:
  struct Struct {
    std::string name;
    std::vector<std::string> fields;
  };
  const Struct& structOf(const ir::Type* type);
  std::string spellZero(const ir::Type* aggregate);

  bool reducedPrecision_;
  std::unordered_set<const ir::Field*> neededFields_;  ///< Only these are declared.
  Namer locals_{&globals};
  std::vector<std::string> variables_;
  std::unordered_map<const ir::Type*, Struct> structs_;
  std::unordered_map<const ir::Type*, std::string> zeroFunctions_;
};

/// Appends an expression that can stand as an argument.
void writeExpression(Spelling& spelling, const ir::Expr* expr, std::string& out);
void writeTextureCall(Spelling& spelling, const ir::Expr* call, std::string& out);

}  // namespace shaderlab::glsl
