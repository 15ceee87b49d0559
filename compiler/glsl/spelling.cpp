#include "compiler/glsl/spelling.h"

#include "compiler/glsl/needed_fields.h"
#include "compiler/glsl/types.h"
#include "compiler/lower/columns.h"

namespace shaderlab::glsl {
namespace {

using ir::Scalar;

constexpr std::array<std::string_view, 6> kScalars = {"bool", "int", "uint", "float", "float", "double"};
constexpr std::array<std::string_view, 6> kPrefixes = {"b", "i", "u", "", "", "d"};
constexpr std::array<std::string_view, 6> kZeros = {"false", "0", "0u", "0.0", "0.0", "0.0lf"};

}  // namespace

Spelling::Spelling(const lower::StageProgram& program, bool reducedPrecision)
    : program(program),
      features(program.features),
      reducedPrecision_(reducedPrecision),
      neededFields_(neededFieldsOf(program)),
      variables_(program.module->variableCount) {}

const std::string& Spelling::nameLocal(const ir::Variable* variable) {
  return setName(variable, locals_.claim(variable->name.empty() ? "t" : variable->name));
}

std::string Spelling::type(const ir::Type* type) {
  std::string dimensions;
  for (; lower::arrayElementOf(type) != nullptr; type = lower::arrayElementOf(type)) {
    if (!dimensions.empty()) features.add(Feature::ArraysOfArrays);
    dimensions.append("[").append(std::to_string(lower::arrayLengthOf(type))).append("]");
  }
  if (type->isVoid()) return "void";
  if (type->isObject()) return "int" + dimensions;
  if (type->isStruct()) return structOf(type).name + dimensions;
  if (type->scalar == Scalar::Double) features.add(Feature::Doubles);
  const auto scalar = static_cast<std::size_t>(type->scalar);
  if (type->components == 1) return std::string(kScalars[scalar]) + dimensions;
  std::string name(kPrefixes[scalar]);
  if (lower::isNativeMatrix(type)) {
    name.append("mat").append({static_cast<char>('0' + type->columns), 'x', static_cast<char>('0' + type->rows)});
  } else {
    name.append("vec").push_back(static_cast<char>('0' + type->components));
  }
  return name + dimensions;
}

std::string Spelling::qualifiedType(const ir::Type* qualified, ir::Modifiers modifiers) {
  const ir::Type* innermost = qualified;
  while (innermost->isArray()) innermost = innermost->element;
  std::string text;
  if (modifiers.has(ir::Modifier::Precise) && !qualified->isVoid()) {
    features.add(Feature::Precise);
    text = "precise ";
  }
  if (reducedPrecision_ && innermost->isNumeric() && innermost->scalar == Scalar::Half) text += "mediump ";
  return text + type(qualified);
}

const Spelling::Struct& Spelling::structOf(const ir::Type* type) {
  if (const auto found = structs_.find(type); found != structs_.end()) return found->second;
  // The name must not be one that a variable in scope already has.
  Struct spelt{locals_.claimGlobal(type->name.empty() ? "Unnamed" : type->name, true)};
  if (isTooDeep(type)) features.add(Feature::DeepStructs);
  globals.reserve(spelt.name);
  Namer fields;
  std::string members;
  for (const ir::Field& field : type->fields) {
    std::string& name = spelt.fields.emplace_back();
    if (neededFields_.contains(&field))
      members += "  " + qualifiedType(field.type, {}) + ' ' + (name = fields.claim(field.name)) + ";\n";
  }
  if (members.empty()) members = "  int unused;\n";
  definitions += "struct " + spelt.name + " {\n" + members + "};\n";
  return structs_[type] = std::move(spelt);
}

const std::string& Spelling::field(const ir::Type* type, std::uint32_t index) { return structOf(type).fields[index]; }

std::string Spelling::spellZero(const ir::Type* aggregate) {
  const ir::Type* element = lower::arrayElementOf(aggregate);
  std::string parts;
  for (std::uint32_t i = 0; element != nullptr && i < lower::arrayLengthOf(aggregate); ++i)
    parts.append(i > 0 ? ", " : "").append(zero(element));
  for (const ir::Field& field : aggregate->fields) {
    if (neededFields_.contains(&field)) parts.append(parts.empty() ? "" : ", ").append(zero(field.type));
  }
  return type(aggregate) + '(' + (parts.empty() ? "0" : parts) + ')';
}

std::string Spelling::zero(const ir::Type* zeroed) {
  constexpr std::uint32_t kMostSpeltOut = 256;
  const ir::Type* element = lower::arrayElementOf(zeroed);
  if (zeroed->isObject()) return "0";
  if (element == nullptr && !zeroed->isStruct()) {
    const std::string scalar(kZeros[static_cast<std::size_t>(zeroed->scalar)]);
    return zeroed->components == 1 ? scalar : type(zeroed) + '(' + scalar + ')';
  }
  if (zeroed->components <= kMostSpeltOut) return spellZero(zeroed);
  if (const auto found = zeroFunctions_.find(zeroed); found != zeroFunctions_.end()) return found->second + "()";
  const std::string name = type(zeroed);
  const std::string body = element == nullptr
                               ? "return " + spellZero(zeroed)
                               : fmt::format("{} _a;\n  for (int _i = 0; _i < {}; ++_i) _a[_i] = {};\n  return _a",
                                             name, lower::arrayLengthOf(zeroed), zero(element));
  const std::string& function = zeroFunctions_[zeroed] = locals_.claim("zeros");
  globals.reserve(function);
  definitions += fmt::format("{} {}() {{\n  {};\n}}\n", name, function, body);
  return function + "()";
}

}  // namespace shaderlab::glsl
