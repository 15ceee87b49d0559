#include <utility>

#include "compiler/glsl/passes/passes.h"
#include "compiler/lower/layout.h"
#include "compiler/support/limits.h"

namespace shaderlab::glsl {
namespace {

/// At least what glslang takes to spell the type out. Stops counting past the limit.
void addSpelling(const Type* type, std::size_t& bytes) {
  constexpr std::size_t kEach = 16;
  if ((bytes += kEach + type->name.size()) > limits::kSignatureBytes) return;
  if (type->isArray()) addSpelling(type->element, bytes);
  for (const ir::Field& field : type->fields) addSpelling(field.type, bytes);
}

/// glslang copies a constant array for any use, and a uniform one member by member where it is used whole.
bool isCopied(const Expr* expr, bool isWhole) {
  if (!expr->type->isArray() && !expr->type->isStruct()) return false;
  const Expr* root = rootOf(expr);
  return root->op == Op::Variable &&
         (root->variable->isConstant ? root == expr : isWhole && root->variable->storage == ir::Storage::Uniform);
}

class Counter {
 public:
  explicit Counter(const StageProgram& program) : program_(program), isCounted_(program.module->variableCount) {}

  void count(const ir::Function& function) {
    require(function.parameters.size(), limits::kParameters, function.span, "parameters in a function");
    std::size_t bytes = 0;
    for (const Variable* parameter : function.parameters) addSpelling(parameter->type, bytes);
    require(bytes, limits::kSignatureBytes, function.span, "bytes in a function's signature, with structs spelt out");
    count(function.body, 0);
    ir::forEachExpr(function.body, [&](const Expr* expr) { count(expr); });
  }

  /// Not what is inside it.
  void count(const Expr* expr) {
    if (expr->op == Op::Call) require(++calls_, limits::kCalls, expr->span, "calls");
    if (expr->op == Op::Constant) require(++numbers_, limits::kNumbers, expr->span, "numbers written out");
    if (expr->op == Op::Select && !expr->type->isScalarOrVector()) countBranch(expr->span);  // It becomes an `if`.
    if (expr->op == Op::Construct)
      require(expr->operands.size(), limits::kInitializerSize, expr->span, "elements in an array's value");
    // The walk comes to an access just before what it picks from.
    const bool isWhole = expr != std::exchange(pickedFrom_, isAccess(expr->op) ? (*expr)[0] : nullptr);
    if (isCopied(expr, isWhole))
      require(copied_ += expr->type->components, limits::kCopied, expr->span,
              "numbers to copy from uniforms and constant arrays, counting each use");
    if (expr->op != Op::Variable || isCounted_[expr->variable->id]) return;

    isCounted_[expr->variable->id] = true;
    require(++variables_, limits::kVariables, expr->span, "variables");
    if (expr->variable->storage == ir::Storage::Uniform)
      require(uniformBytes_ += lower::extentOf(expr->type).size, limits::kUniformBytes, expr->span,
              "bytes of uniforms");
  }

  void require(std::size_t count, std::size_t limit, Span span, std::string_view what) const {
    if (count > limit)
      program_.reporter->fatal(DiagnosticKind::Limit, span, "this stage has more than {} {}", limit, what);
  }

  std::size_t branches = 0;

 private:
  void count(const Stmt* stmt, std::size_t depth) {
    const bool nests = stmt->kind >= StmtKind::If && stmt->kind <= StmtKind::Switch;
    if (nests) require(++depth, limits::kBranchDepth, stmt->span, "branches inside each other");
    if (nests || stmt->kind == StmtKind::Label) countBranch(stmt->span);
    for (const Stmt* child : stmt->children) count(child, depth);
  }

  void countBranch(Span span) { require(++branches, limits::kBranches, span, "branches and loops"); }

  const StageProgram& program_;
  std::vector<bool> isCounted_;
  const Expr* pickedFrom_ = nullptr;
  std::size_t calls_ = 0;
  std::size_t numbers_ = 0;
  std::size_t copied_ = 0;
  std::size_t variables_ = 0;
  std::size_t uniformBytes_ = 0;
};

}  // namespace

std::size_t enforceSizeLimits(const StageProgram& program) {
  Counter counter(program);
  for (const Type* type : program.module->types) {
    if (!type->fields.empty())
      counter.require(type->fields.size(), limits::kFields, type->fields.back().span, "fields in a struct");
  }
  for (const lower::Constant& constant : program.constants)
    ir::forEachExpr(constant.value, [&](const Expr* expr) { counter.count(expr); });
  for (const ir::Function* function : program.functions) counter.count(*function);
  return counter.branches;
}

}  // namespace shaderlab::glsl
