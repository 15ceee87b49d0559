// Hover and signature help: a declaration, with the comment that its author gave it.
#include <fmt/format.h>

#include <algorithm>

#include "compiler/editor/builtins.h"
#include "compiler/editor/queries.h"
#include "compiler/ir/fold.h"
#include "compiler/preprocess/lexer.h"
#include "runtime/ascii.h"

namespace shaderlab::editor {
namespace {

std::string_view withoutSlashes(std::string_view comment) {
  return trimmed(comment.substr(std::min(comment.find_first_not_of('/'), comment.size())));
}

/// The comment after a declaration, or above it. In the stdlib, one comment may head a paragraph of declarations.
std::string commentAt(const Sources& sources, Address address) {
  constexpr int kMostLines = 40;
  if (address == 0) return {};
  const PlacedFile& file = sources.fileAt(address);
  TextRange range = lineAround(file.text, address - file.base);
  const std::string_view own = slice(file.text, range);
  if (const std::size_t start = own.find("//"); start != std::string_view::npos)
    return std::string(withoutSlashes(own.substr(start)));
  const bool hasParagraphs = file.path.starts_with('<') && !own.starts_with(' ');
  std::string comment;
  for (int count = 0; range.begin > 1 && count < kMostLines; ++count) {
    range = lineAround(file.text, range.begin - (file.text.compare(range.begin - 2, 2, "\r\n") == 0 ? 2 : 1));
    const std::string_view line = slice(file.text, range), text = trimmed(line);
    if ((hasParagraphs ? line : text).starts_with("//")) {
      comment.insert(0, std::string(withoutSlashes(text)) + (comment.empty() ? "" : "\n"));
    } else if (!comment.empty() || text.empty() || !hasParagraphs) {
      break;
    }
  }
  return comment;
}

std::string declare(const ir::Type* type, std::string_view name, ir::Modifiers modifiers, std::string_view semantic) {
  std::string text;
  for (std::size_t i = 0; i < ir::kModifierNames.size(); ++i) {
    if (modifiers.has(static_cast<ir::Modifier>(i))) text.append(ir::kModifierNames[i]).append(" ");
  }
  return text + fmt::format("{} {}{}{}", nameOf(type), name, semantic.empty() ? "" : " : ", semantic);
}

std::string declare(const ir::Variable& variable) {
  std::string text = declare(variable.type, variable.name, variable.modifiers, variable.semantic);
  const bool showsValue = variable.initializer != nullptr && variable.storage != ir::Storage::Local &&
                          variable.type->isScalarOrVector() &&
                          (variable.isConstant || variable.storage == ir::Storage::Parameter);
  const auto value = showsValue ? ir::fold(variable.initializer) : std::nullopt;
  if (!value) return text;
  return text + (value->size() == 1 ? fmt::format(" = {:g}", value->front())
                                    : fmt::format(" = {{{:g}}}", fmt::join(*value, ", ")));
}

std::optional<Signature> signatureOf(const Sources& sources, const Entity& entity) {
  Signature signature{std::string(entity.name), {}, commentAt(sources, entity.declaration)};
  if (entity.kind == Kind::Function) {
    const ir::Function& function = *entity.checked->function;
    signature.head = fmt::format("{} {}", nameOf(function.result), function.name);
    for (const ir::Variable* parameter : function.parameters) {
      if (parameter->name != "this") signature.parameters.push_back(declare(*parameter));
    }
  } else if (entity.macro != nullptr && entity.macro->macro->kind == Macro::Kind::Function) {
    for (const Symbol* parameter : entity.macro->macro->parameters) signature.parameters.emplace_back(parameter->text);
  } else if (const Builtin* builtin = entity.kind == Kind::Intrinsic ? findBuiltin(entity.name) : nullptr) {
    if (entity.checked != nullptr) signature.head.insert(0, nameOf(entity.checked->type) + ' ');
    signature.comment = builtin->comment;
    for (std::string_view rest = builtin->parameters; !rest.empty();) {
      const std::size_t end = std::min(rest.find(','), rest.size());
      signature.parameters.emplace_back(trimmed(rest.substr(0, end)));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  } else {
    return std::nullopt;
  }
  return signature;
}

std::string describeType(const Entity& entity) {
  constexpr std::size_t kMostFields = 32;
  const ir::Type* type = entity.checked != nullptr ? entity.checked->type : ir::builtinType(entity.name);
  if (type == nullptr || (!type->isStruct() && nameOf(type) == entity.name)) return std::string(entity.name);
  if (!type->isStruct()) return fmt::format("typedef {} {}", nameOf(type), entity.name);
  std::string text = fmt::format("struct {} {{\n", type->name);
  for (const ir::Field& field : type->fields.first(std::min(type->fields.size(), kMostFields)))
    text += fmt::format("    {};\n", declare(field.type, field.name, field.modifiers, field.semantic));
  return text + (type->fields.size() > kMostFields ? "    ...\n}" : "}");
}

/// The call whose parentheses are open at the end of a text.
struct OpenCall {
  std::string_view callee;  ///< With its object, if it is a method.
  std::size_t argument = 0;
};

OpenCall openCallIn(std::string_view text) {
  OpenCall call;
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 0 && text[i] != ';' && text[i] != '{' && text[i] != '}';) {
    depth += (text[i] == ')' || text[i] == ']') - (text[i] == '(' || text[i] == '[');
    call.argument += depth == 0 && text[i] == ',';
    if (depth >= 0) continue;
    call.callee = text[i] == '(' ? trailingOperand(text.substr(0, i)) : "";
    // A constructor has nothing to tell, so the call round it is meant.
    if (!call.callee.empty() && !ir::isBuiltinTypeName(call.callee)) return call;
    call = {};
    depth = 0;
  }
  return {};
}

}  // namespace

Description describe(const Property& property) {
  std::string type(nameOf(property.type));
  if (property.type == PropertyType::Range) type += fmt::format("({})", fmt::join(property.range, ", "));
  const std::string value = isTexture(property.type) ? fmt::format("\"{}\" {{}}", property.defaultTexture)
                            : property.type >= PropertyType::Color
                                ? fmt::format("({})", fmt::join(property.value, ", "))
                                : fmt::format("{}", property.value[0]);
  return {fmt::format("{} (\"{}\", {}) = {}", property.name, property.label, type, value)};
}

Description describe(Analysis& analysis, const Entity& entity) {
  constexpr std::size_t kLongestMacro = 400;
  const Sources& sources = analysis.workspace.sources;
  Description description = {std::string(entity.name), commentAt(sources, entity.declaration)};
  if (entity.macro != nullptr) {
    const std::span<const Token> tokens = entity.macro->tokens;
    description.code = "#define " + spell(tokens.first(std::min(tokens.size(), kLongestMacro)));
  } else if (const std::optional<Signature> signature = signatureOf(sources, entity)) {
    description = {fmt::format("{}({})", signature->head, fmt::join(signature->parameters, ", ")), signature->comment};
  } else if (entity.kind == Kind::Type) {
    description.code = describeType(entity);
  } else if (entity.field != nullptr) {
    description.code = declare(entity.field->type, entity.name, entity.field->modifiers, entity.field->semantic);
  } else if (entity.checked != nullptr) {
    description.code = entity.checked->variable != nullptr ? declare(*entity.checked->variable)
                                                           : declare(entity.checked->type, entity.name, {}, {});
  }
  if (entity.kind == Kind::Parameter) description.comment.clear();  // That is its function's.
  if (entity.kind == Kind::ShaderKeyword) description.comment = "A shader keyword.";
  const std::vector<Property>& properties = analysis.document.ir.properties;
  const auto property = std::ranges::find(properties, entity.name, &Property::name);
  if (entity.kind == Kind::Uniform && property != properties.end())
    description.code += "\n// " + describe(*property).code;
  return description;
}

std::optional<Hover> hover(Analysis& analysis, std::uint32_t offset) {
  if (const auto [property, range] = propertyAt(analysis, offset); property != nullptr)
    return Hover{describe(*property), analysis.lines().rangeOf(range)};
  const Spot spot = analysis.spotAt(offset);
  ProgramIndex* program = spot.token != nullptr ? analysis.programAt(offset) : nullptr;
  const Entity entity = program != nullptr ? program->resolve(spot) : Entity();
  if (entity.kind == Kind::Unknown) return std::nullopt;
  return Hover{describe(analysis, entity), analysis.lines().rangeOf(rangeOf(spot))};
}

std::optional<SignatureHelp> signatureHelp(Analysis& analysis, const Cursor& cursor) {
  const OpenCall call = openCallIn(cursor.before);
  ProgramIndex* program = call.callee.empty() ? nullptr : analysis.programAt(cursor.offset);
  if (program == nullptr) return std::nullopt;
  const Address where = analysis.file.base + cursor.offset;
  const std::size_t dot = call.callee.rfind('.');
  const std::string_view name = call.callee.substr(dot + 1);
  const ir::Type* object = dot != std::string_view::npos ? program->typeOf(call.callee.substr(0, dot), where) : nullptr;

  SignatureHelp help{.argument = call.argument};
  const auto add = [&](const Entity& entity) {
    if (auto signature = signatureOf(analysis.workspace.sources, entity))
      help.signatures.push_back(std::move(*signature));
  };
  const bool isMethod = object != nullptr && object->isStruct();
  const std::string qualified = isMethod ? fmt::format("{}::{}", object->name, name) : std::string(name);
  if (dot == std::string_view::npos && program->macros.contains(name)) add(program->lookUp(name, 0));
  for (const ir::Function& function : program->module().functions) {
    const Annotations::Name checked{.function = &function};
    if (function.name == qualified) add({Kind::Function, name, function.span.address, &checked});
  }
  if (!isMethod) add({Kind::Intrinsic, name});
  if (help.signatures.empty()) return std::nullopt;
  const auto fits =
      std::ranges::find_if(help.signatures, [&](const Signature& s) { return s.parameters.size() > call.argument; });
  help.active = fits != help.signatures.end() ? fits - help.signatures.begin() : 0;
  return help;
}

}  // namespace shaderlab::editor
