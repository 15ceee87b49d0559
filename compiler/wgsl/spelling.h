// How one stage's types, variables and functions are spelt, and what spelling them has needed.
#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "compiler/lower/program.h"
#include "compiler/support/unique_names.h"
#include "compiler/wgsl/names.h"

namespace shaderlab::wgsl {

class Spelling {
 public:
  explicit Spelling(const lower::StageProgram& program);

  /// Also defines a struct, at its first mention.
  std::string type(const ir::Type* type);
  const std::string& field(const ir::Type* type, std::uint32_t index) { return structOf(type).fields[index]; }

  std::string claimGlobal(std::string_view name) { return globals_.take(identifierFor(name)); }
  std::string claimLocal(std::string_view name) { return locals_.take(name.empty() ? "t" : identifierFor(name)); }
  const std::string& setName(const ir::Variable* variable, std::string name) {
    return variables_[variable->id] = std::move(name);
  }
  /// As an expression.
  const std::string& name(const ir::Variable* variable) const {
    return variable->storage == ir::Storage::Builtin ? builtins.at(variable->builtin) : variables_[variable->id];
  }
  void beginFunction() { locals_ = UniqueNames(&globals_); }

  /// Whether anything but its declaration sets it.
  bool isWritten(const ir::Variable* variable) const { return written_.contains(variable); }
  /// Whether it is a buffer or `groupshared`, and some atomic operation works on it. All of its words are then atomic.
  bool isAtomic(const ir::Variable* variable) const { return atomic_.contains(variable); }

  struct Texture {
    std::string texture;
    std::string sampler;
  };

  const lower::StageProgram& program;
  std::unordered_map<const ir::Function*, std::string> functions;
  std::map<ir::Builtin, std::string> builtins;  ///< Those that the stage uses.
  std::vector<Texture> textures;                ///< By resource.
  std::string structs;                          ///< Their definitions.
  Features features;
  bool makesFloatsFromBits = false;

 private:
  struct Struct {
    std::string name;
    std::vector<std::string> fields;
  };
  const Struct& structOf(const ir::Type* type);
  void markAsUniform(const ir::Type* type);

  UniqueNames globals_;
  UniqueNames locals_{&globals_};
  std::vector<std::string> variables_;
  std::unordered_map<const ir::Type*, Struct> structs_;
  std::unordered_set<const ir::Type*> uniformStructs_;
  std::unordered_set<const ir::Variable*> written_;
  std::unordered_set<const ir::Variable*> atomic_;
};

/// The variable that a place is part of; null for a value that is no place.
const ir::Variable* variableOf(const ir::Expr* place);

/// Where an expression stands: as a statement's value, as an argument, or before a `.`.
enum class Position : std::uint8_t { Whole, Argument, Object };

// Each of these appends its text.
void writeExpression(Spelling& spelling, const ir::Expr* expr, std::string& out, Position position = Position::Whole);
void writeTextureCall(Spelling& spelling, const ir::Expr* call, std::string& out);
/// Without the braces round them.
void writeStatements(Spelling& spelling, const ir::Stmt* block, std::string& out);
void writeFunction(Spelling& spelling, const ir::Function& function, std::string& out);
void writeEntryPoint(Spelling& spelling, std::string& out);

}  // namespace shaderlab::wgsl
