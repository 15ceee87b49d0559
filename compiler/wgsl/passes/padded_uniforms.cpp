// In std140 an array's elements and a matrix's columns lie 16 bytes apart, and a `bool` is a word. In WGSL that holds
// only of vectors of three and four, so narrower ones are stored as four wide.
#include <unordered_map>

#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

class Padding {
 public:
  explicit Padding(StageProgram& program) : program_(program), build_(*program.module) {}

  void run() {
    for (std::vector<const Variable*>& block : program_.blocks) {
      for (const Variable*& member : block) {
        const Type* type = storedType(member->type, false);
        if (type == member->type) continue;
        const Variable* stored = build_.module.addVariable({member->name, type, ir::Storage::Uniform});
        variables_[member] = stored;
        member = stored;
      }
    }
    if (!variables_.empty()) rewriteExpressions(program_, build_, [&](const Expr* expr) { return rewrite(expr); });
  }

 private:
  const Type* storedType(const Type* type, bool isElement) {
    if (type->isArray()) {
      const Type* element = storedType(type->element, true);
      return element == type->element ? type : build_.module.arrayOf(element, type->count);
    }
    if (type->isStruct()) return storedStruct(type);
    if (type->isObject()) return isElement ? ir::vectorType(Scalar::Int, 4) : type;
    const Scalar scalar = type->scalar == Scalar::Bool ? Scalar::Uint : type->scalar;
    if (type->isMatrix() && type->columns > 1) {
      const bool fits = type->rows > 2 && scalar == type->scalar;
      return fits ? type : build_.module.arrayOf(ir::vectorType(scalar, 4), type->columns);
    }
    if (isElement && type->components < 3) return ir::vectorType(scalar, 4);
    return scalar == type->scalar ? type : ir::vectorType(scalar, type->components);
  }

  const Type* storedStruct(const Type* type) {
    if (const auto found = structs_.find(type); found != structs_.end()) return found->second;
    std::vector<ir::Field> fields(type->fields.begin(), type->fields.end());
    bool differs = false;
    for (ir::Field& field : fields) {
      const Type* stored = storedType(field.type, false);
      differs = differs || stored != field.type;
      field.type = stored;
    }
    if (!differs) return structs_[type] = type;
    Arena& arena = build_.module.arena;
    return structs_[type] =
               build_.module.addStruct(arena.text(std::string(type->name) + "_padded"), arena.copy(fields));
  }

  /// The stored form of a uniform or of a member of one; null for anything else.
  const Expr* storedPlace(const Expr* expr) {
    if (expr->op == Op::Variable) {
      const auto found = variables_.find(expr->variable);
      return found != variables_.end() ? build_.use(found->second) : nullptr;
    }
    const bool picksMember = expr->op == Op::Field || (expr->op == Op::Index && (*expr)[0]->type->isArray()) ||
                             (expr->op == Op::Column && (*expr)[0]->type->columns > 1);
    const Expr* whole = picksMember ? storedPlace((*expr)[0]) : nullptr;
    if (whole == nullptr) return nullptr;
    if (expr->op == Op::Field) return build_.field(whole, expr->field);
    const Expr* position = rewrite((*expr)[1]);
    return whole->type->isArray() ? build_.index(whole, position) : build_.make(*expr, std::array{whole, position});
  }

  const Expr* unpack(const Expr* stored, const Type* type) {
    if (stored->type == type) return stored;
    if (type->isObject()) return build_.zero(type);
    if (type->isScalarOrVector()) {
      const Expr* value = build_.convert(build_.lanes(stored, 0, type->components), type->scalar);
      return value->type == type ? value : build_.splat(value, type);
    }
    std::vector<const Expr*> parts;
    if (type->isMatrix()) {
      for (unsigned i = 0; i < type->columns; ++i)
        parts.push_back(
            unpack(type->columns > 1 ? build_.member(stored, i) : stored, ir::vectorType(type->scalar, type->rows)));
      return build_.make(Op::Columns, type, parts);
    }
    for (std::uint32_t i = 0; i < type->memberCount(); ++i)
      parts.push_back(unpack(build_.member(stored, i), type->member(i)));
    return build_.construct(type, parts);
  }

  const Expr* rewrite(const Expr* expr) {
    if (const Expr* stored = storedPlace(expr)) return unpack(stored, expr->type);
    return ir::mapOperands(build_, expr, [&](const Expr* operand) { return rewrite(operand); });
  }

  StageProgram& program_;
  ir::Builder build_;
  std::unordered_map<const Variable*, const Variable*> variables_;
  std::unordered_map<const Type*, const Type*> structs_;
};

}  // namespace

void padUniforms(StageProgram& program) { Padding(program).run(); }

}  // namespace shaderlab::wgsl
