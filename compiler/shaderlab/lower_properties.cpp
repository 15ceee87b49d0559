// The Properties block.

#include <fmt/core.h>

#include <unordered_set>

#include "compiler/shaderlab/lowering.h"
#include "runtime/ascii.h"

namespace shaderlab::sl {
namespace {

/// Splits at the commas outside parentheses.
std::vector<std::string> splitList(std::string_view text) {
  std::vector<std::string> items;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    depth += (text[i] == '(') - (text[i] == ')');
    if (text[i] != ',' || depth > 0) continue;
    items.emplace_back(trimmed(text.substr(begin, i - begin)));
    begin = i + 1;
  }
  if (const std::string_view last = trimmed(text.substr(begin)); !last.empty()) items.emplace_back(last);
  return items;
}

PropertyAttribute parseAttribute(std::string_view text) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return {std::string(text)};
  const std::string_view rest = text.substr(open + 1);
  return {std::string(trimmed(text.substr(0, open))), splitList(rest.substr(0, rest.rfind(')')))};
}

void readNumbers(Reader& reader, Syntax::TupleContext* tuple, std::span<double> numbers) {
  const auto scalars = tuple->scalar();
  if (scalars.size() < 2 || scalars.size() > numbers.size()) {
    return reader.report(tuple, fmt::format("expected {} numbers, found {}", numbers.size(), scalars.size()));
  }
  for (std::size_t i = 0; i < scalars.size(); ++i) numbers[i] = reader.number(scalars[i]);
}

bool lowerType(Reader& reader, Syntax::PropertyTypeContext* syntax, Property& property) {
  const std::optional<std::size_t> type = equalIgnoringCase(reader.text(syntax), "Rect")
                                              ? static_cast<std::size_t>(PropertyType::Texture2D)
                                              : reader.oneOf(syntax, kPropertyTypeNames, "a property type");
  if (!type) return false;
  property.type = static_cast<PropertyType>(*type);
  if (property.type != PropertyType::Range) {
    if (syntax->tuple()) reader.report(syntax->tuple(), "only `Range` takes limits");
  } else if (syntax->tuple()) {
    readNumbers(reader, syntax->tuple(), property.range);
  } else {
    reader.report(syntax, "`Range` needs its limits, as in `Range(0, 1)`");
  }
  return true;
}

void lowerDefault(Reader& reader, Syntax::PropertyDefaultContext* syntax, Property& property, TexGens& texGens) {
  const auto wrongForm = [&](std::string_view example) {
    reader.report(syntax, fmt::format("`{}` is a {} property, so its default looks like `{}`", property.name,
                                      nameOf(property.type), example));
  };
  if (isTexture(property.type)) {
    if (!syntax->STRING()) return wrongForm("\"white\" {}");
    property.defaultTexture = reader.contents(syntax->STRING());
    constexpr std::string_view kModes[] = {"None",      "ObjectLinear", "EyeLinear",
                                           "SphereMap", "CubeReflect",  "CubeNormal"};
    const auto words = syntax->WORD();
    for (std::size_t i = 1; i < words.size(); ++i) {
      if (!equalIgnoringCase(reader.text(words[i - 1]), "TexGen")) continue;
      texGens[property.name] = static_cast<TexGen>(reader.oneOf(words[i], kModes, "a `TexGen` mode").value_or(0));
    }
  } else if (property.type == PropertyType::Color || property.type == PropertyType::Vector) {
    if (!syntax->tuple()) return wrongForm("(1, 1, 1, 1)");
    property.value[3] = 1;
    readNumbers(reader, syntax->tuple(), property.value);
  } else {
    if (!syntax->NUMBER()) return wrongForm("1");
    property.value[0] = reader.number(syntax->NUMBER());
  }
}

}  // namespace

void lowerProperties(Reader& reader, Syntax::StructureContext* syntax, std::vector<Property>& properties,
                     TexGens& texGens) {
  std::unordered_set<std::string> names;
  for (const Property& property : properties) names.insert(property.name);
  for (Syntax::PropertyContext* entry : syntax->property()) {
    if (!reader.canRead(entry)) continue;
    Property property = {std::string(reader.text(entry->name)), reader.contents(entry->label)};
    for (const Token brackets : entry->BRACKETED()) {
      for (const std::string& text : splitList(reader.contents(brackets))) {
        property.attributes.push_back(parseAttribute(text));
      }
    }
    if (!lowerType(reader, entry->propertyType(), property)) continue;
    lowerDefault(reader, entry->propertyDefault(), property, texGens);
    // Shaders repeat a name to show it twice in the inspector; the first gives its value.
    const bool isNew = names.insert(property.name).second;
    (isNew ? reader.places.properties : reader.places.propertyUses).push_back(Token(entry->name).range());
    if (isNew) properties.push_back(std::move(property));
  }
}

}  // namespace shaderlab::sl
