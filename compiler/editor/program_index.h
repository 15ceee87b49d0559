// One variant of one program, run through the front end for its names. Errors stop nothing, and are not kept.
// Every declaration of the headers is checked, but not the bodies of the library's functions.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "compiler/driver/document.h"
#include "compiler/editor/answers.h"
#include "compiler/typecheck/annotations.h"

namespace shaderlab::editor {

/// What a name means.
struct Entity {
  Kind kind = Kind::Unknown;
  std::string_view name;
  Address declaration = 0;                     ///< 0 for what is built in.
  const Annotations::Name* checked = nullptr;  ///< What the type checker knows of it.
  const ir::Field* field = nullptr;
  const Item* macro = nullptr;
  bool isMember = false;  ///< A field, swizzle or method.
};

/// A token in its file.
struct Spot {
  const Unit* unit = nullptr;
  const Item* item = nullptr;
  const Token* token = nullptr;
};

class ProgramIndex {
 public:
  struct Local {
    Entity entity;
    Address declared = 0;  ///< These three are of a macro's call, where a macro declares it.
    Address scopeBegin = 0;
    Address scopeEnd = 0;
  };

  /// The bodies in `subject` are checked even where it is a library's.
  ProgramIndex(PlannedPass pass, const Keywords& enabled, const PlacedFile& subject);

  /// What the type checker found there. In code that it did not see, what that name means round there.
  Entity resolve(const Spot& spot);
  /// Unknown where the type checker did not see the token.
  Entity checkedAt(const Token& token) const;
  /// A local whose scope has the address, else a macro, a global, a keyword or something built in.
  Entity lookUp(std::string_view name, Address where) const;
  /// Null where the text is no valid expression there.
  const ir::Type* typeOf(std::string_view expression, Address where);
  /// The `}` that ends the body after a function's or a struct's name; 0 where it has none.
  Address endOfBody(Address name) const;

  bool takes(const Item& branch) const { return taken_.contains(&branch); }
  bool reads(const Unit* unit) const { return units_.contains(unit); }
  const ProgramPlan& plan() const { return *pass_.program; }
  const ir::Module& module() const { return module_; }

  std::unordered_multimap<std::string_view, Local> locals;
  std::unordered_multimap<std::string_view, Entity> globals;  ///< By their unqualified names.
  std::unordered_map<std::string_view, const Item*> macros;   ///< The last definition of each.
  std::unordered_set<std::string_view> keywords;

 private:
  struct Braces {
    Address open = 0;
    Address close = 0;
    Address head = 0;  ///< Of the statement or declaration that they belong to.
  };

  void preprocess();
  void findBraces();
  void gatherNames();
  void addLocal(const Annotations::Name& name);

  PlannedPass pass_;
  Workspace& workspace_;
  const PlacedFile& subject_;
  Trail trail_;
  Reporter reporter_;
  Preprocessor preprocessor_;
  std::vector<Token> tokens_;
  ir::Module module_;
  Annotations annotations_;
  std::unordered_set<const Item*> taken_;
  std::unordered_set<const Unit*> units_;
  std::vector<Braces> braces_;  ///< Of the user's code, by `open`.
};

/// The postfix expression that ends a text, as `a.b[i + 1]` ends `x = a.b[i + 1]`.
std::string_view trailingOperand(std::string_view text);

}  // namespace shaderlab::editor
