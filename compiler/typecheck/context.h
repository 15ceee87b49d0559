// The state of a type check, and the functions that the checker's files share.
#pragma once

#include <map>
#include <optional>
#include <unordered_set>

#include "compiler/ir/builder.h"
#include "compiler/support/limits.h"
#include "compiler/typecheck/scopes.h"
#include "compiler/typecheck/typecheck.h"

namespace shaderlab::sema {

using ir::Expr;
using ir::Exprs;
using ir::Modifier;
using ir::ObjectKind;
using ir::Op;
using ir::Scalar;
using ir::Type;

/// Unwinds to the statement or declaration at which checking resumes.
struct Failure {};

using FieldIndices = std::unordered_map<std::string_view, std::uint32_t>;

/// A uniform at its `packoffset`. Both ends count components.
struct PlacedUniform {
  const ir::Variable* variable = nullptr;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

struct Context {
  ir::Module& module;
  Reporter& reporter;
  OtherNames otherNames;
  std::span<const std::string_view> lostNames;
  Annotations* annotations = nullptr;
  ir::Builder build{module};

  Scopes values;
  Scopes types;
  std::unordered_map<std::string_view, std::vector<ir::Function*>> functions;
  /// Each method's struct. A static method has no object.
  std::unordered_map<const ir::Function*, const Type*> owners;
  std::unordered_set<const ir::Function*> readOnlyMethods;     ///< Those known to leave their object as it was.
  std::unordered_map<std::string_view, const Type*> bases;     ///< By the derived struct's name.
  std::unordered_map<const Type*, FieldIndices> fieldIndices;  ///< Of the fields that each struct adds to its base's.
  /// Whether two aggregates hold the same scalars and objects. Overloads ask again at each call.
  std::map<std::pair<const Type*, const Type*>, bool> sameLeaves;
  /// For the static that stands for an array which other arrays overlap: all of them, from the lowest layer up.
  std::unordered_map<const ir::Variable*, std::vector<PlacedUniform>> layeredArrays;
  std::string prefix;  ///< The enclosing namespaces and structs: `A::B::`.

  ir::Function* function = nullptr;    ///< Whose body is being checked.
  const ir::Variable* self = nullptr;  ///< A method's object.
  bool writesGlobals = false;
  bool writesSelf = false;
  const ir::Variable* sampleCount = nullptr;  ///< Declared at the first `GetRenderTargetSampleCount()`.

  template <class... Arguments>
  [[noreturn]] void fail(DiagnosticKind kind, Span span, fmt::format_string<Arguments...> format,
                         Arguments&&... arguments) {
    reporter.add(Severity::Error, kind, span, fmt::vformat(format, fmt::make_format_args(arguments...)));
    throw Failure{};
  }

  /// Fails in silence where a syntax error may have taken the name's declaration.
  void failIfLost(std::string_view name) const {
    if (std::binary_search(lostNames.begin(), lostNames.end(), name)) throw Failure{};
  }

  bool wantsNames() const { return annotations != nullptr && annotations->wantsNames; }
  void annotate(const Annotations::Name& name) const {
    if (wantsNames()) annotations->names.push_back(name);
  }
  /// For an implicit conversion.
  void annotate(const Type* from, const Type* to, Span span) const {
    if (annotations != nullptr && from->isNumeric() && from->components > to->components)
      annotations->truncations.push_back({span, from, to});
  }

  /// Counts what the program repeats without spelling it out against `limits::kNodes`.
  void charge(std::size_t operations, Span span) {
    module.nodeCount += operations;
    if (module.nodeCount > limits::kNodes) throw ir::TooLarge{span};
  }

  /// The name with the enclosing namespaces before it, where it is declared outside a function.
  std::string_view qualified(std::string_view name) {
    return prefix.empty() || function != nullptr ? name : module.arena.text(prefix + std::string(name));
  }

  /// Calls `find` on the name in each enclosing struct, base and namespace, innermost first, until one returns
  /// something.
  template <class Find>
  auto lookOutwards(std::string_view name, Find&& find) const {
    if (name.starts_with("::")) return find(name.substr(2));
    for (std::size_t end = prefix.size(); end > 0;) {
      if (const auto found = find(prefix.substr(0, end).append(name))) return found;
      const auto first = bases.find(std::string_view(prefix).substr(0, end - 2));
      for (const Type* base = first != bases.end() ? first->second : nullptr; base != nullptr; base = base->base) {
        if (const auto found = find(fmt::format("{}::{}", base->name, name))) return found;
      }
      end = prefix.find_last_of(':', end - 3) + 1;
    }
    return find(name);
  }
};

/// Opens a block's scope while it lives.
class BlockScope {
 public:
  explicit BlockScope(Context& context) : context_(context) {
    context.values.push();
    context.types.push();
  }
  ~BlockScope() {
    context_.values.pop();
    context_.types.pop();
  }

 private:
  Context& context_;
};

// names.cpp
const Binding* lookUp(const Context& context, const Scopes& scopes, std::string_view name);
void declareName(Context& context, Scopes& scopes, std::string_view name, const Binding& binding);
const Expr* checkName(Context& context, const ast::Expr& expr);
enum class NameKind : std::uint8_t { Value, Function, Type };
[[noreturn]] void failUnknown(Context& context, Span span, std::string_view name, NameKind kind);

// types.cpp
/// Null where the name is no type's.
const Type* findType(Context& context, std::string_view name);
/// Adds a typedef's own modifiers to `modifiers`.
const Type* resolveType(Context& context, const ast::TypeName& name, ir::Modifiers* modifiers = nullptr);
const Type* withDimensions(Context& context, const Type* element, ast::Exprs dimensions, Span span);
const Type* withinLimits(Context& context, const Type* type, Span span);
const Type* checkedArray(Context& context, const Type* element, std::int64_t count, Span span);
std::int64_t checkConstantInteger(Context& context, const ast::Expr& expr, std::string_view what);

// structs.cpp
const Type* defineStruct(Context& context, const ast::TypeName& name);
/// Null where the object has no such field.
const Expr* findField(Context& context, const Expr* object, std::string_view name);

// declarations.cpp
/// `statements` receives what a local declaration runs; it is null outside functions.
void checkDeclaration(Context& context, const ast::Declaration& declaration, std::vector<const ir::Stmt*>* statements,
                      bool inLoopHead = false);

// overlaps.cpp
/// Makes each member of a constant buffer read the values of the smaller members that lie on it.
void resolveOverlaps(Context& context, const ast::Declaration& buffer);
/// Null where the array is not in `layeredArrays`.
const Expr* indexLayeredArray(Context& context, const Expr* array, const Expr* position);

// functions.cpp
ir::Function* declareFunction(Context& context, const ast::Declaration& declaration, const Type* owner);
void defineFunction(Context& context, ir::Function& function, const ast::Declaration& declaration);

// statements.cpp
const ir::Stmt* checkBody(Context& context, const ast::Stmt& body);

// expressions.cpp
const Expr* checkExpression(Context& context, const ast::Expr& expr);
/// For an expression whose value is not used.
const Expr* checkEffects(Context& context, const ast::Expr& expr);
const Expr* checkNumeric(Context& context, const ast::Expr& expr);
std::vector<const Expr*> checkAll(Context& context, ast::Exprs exprs);
/// Fails unless the place can be written to.
void requireWritable(Context& context, const Expr* place, Span span);
bool isWritable(const Expr* place);

// access.cpp
const Expr* checkMember(Context& context, const ast::Expr& expr);
const Expr* checkIndex(Context& context, const ast::Expr& expr);

// operators.cpp
const Expr* checkBinary(Context& context, Tok op, const Expr* left, const Expr* right, Span span);
const Expr* checkPrefix(Context& context, const ast::Expr& expr);
const Expr* checkAssignment(Context& context, const ast::Expr& expr, bool valueIsUsed);
const Expr* checkIncrement(Context& context, const ast::Expr& expr, bool valueIsUsed);
const Expr* checkConditional(Context& context, const ast::Expr& expr);

// conversions.cpp
bool convertsImplicitly(Context& context, const Type* from, const Type* to);
const Expr* convertImplicitly(Context& context, const Expr* value, const Type* type, Span span);
const Expr* convertExplicitly(Context& context, const Expr* value, const Type* type, Span span);
/// For a constructor or an initialiser list, whose parts must have as many components as the type.
const Expr* assemble(Context& context, const Type* type, Exprs parts, Span span);
/// The shape in which two numeric types meet, with the scalar of either; null where there is none.
const Type* commonShape(const Type* a, const Type* b);
Scalar commonScalar(Exprs values);
/// Adds the step that stores a result in an `out` argument.
void storeResult(Context& context, ir::Sequence& steps, const Expr* place, const Expr* value);

// calls.cpp
const Expr* checkCall(Context& context, const ast::Expr& expr);
const Expr* checkMethodCall(Context& context, const ast::Expr& expr);

/// A call of something built in, with its checked arguments.
struct BuiltinCall {
  std::string_view name;
  Span span;
  Exprs arguments;

  void requireCount(Context& context, std::size_t least, std::size_t most) const;
  const Expr* argumentAs(Context& context, std::size_t index, Scalar scalar, unsigned length) const;
};

// intrinsics.cpp
const Expr* checkIntrinsic(Context& context, const ir::IntrinsicSignature& signature, const BuiltinCall& call);
/// `call` has the arguments after the place.
const Expr* checkAtomic(Context& context, const ir::IntrinsicSignature& signature, const Expr* place,
                        const BuiltinCall& call);

// textures.cpp
bool isLegacyTextureFunction(std::string_view name);
const Expr* checkLegacyTextureCall(Context& context, const BuiltinCall& call);
/// Null where the texture has no such method.
const Expr* checkTextureMethod(Context& context, const Expr* texture, const BuiltinCall& call);
/// `texture[position]`, with a mip level or sample index where `level` is not null.
const Expr* checkTexelIndex(Context& context, const Expr* texture, const Expr* position, const Expr* level);
std::vector<std::string_view> textureMethods(const Type* texture);

// buffers.cpp
std::vector<std::string_view> bufferMethods(const Type* buffer);
/// Null where the buffer or stream has no such method.
const Expr* checkBufferMethod(Context& context, const Expr* buffer, const BuiltinCall& call);

}  // namespace shaderlab::sema
