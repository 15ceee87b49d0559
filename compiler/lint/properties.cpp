// Properties that do not reach the state, keyword or uniform that they were meant for.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "compiler/lint/shader.h"
#include "compiler/variants/pragmas.h"

namespace shaderlab::lint {
namespace {

/// Comparisons of names, past which the search for near misses stops.
constexpr std::size_t kMostComparisons = 1 << 22;

/// What Unity's own shaders call the properties of render state.
constexpr std::string_view kUsualStateNames[] = {"_Cull",     "_CullMode", "_ZWrite",    "_ZTest",      "_SrcBlend",
                                                 "_DstBlend", "_BlendOp",  "_ColorMask", "_StencilRef", "_StencilComp"};

bool suits(PropertyType type, const Uniform& uniform) {
  const bool isVector = type == PropertyType::Color || type == PropertyType::Vector;
  if (!isTexture(type)) return uniform.kind == (isVector ? ir::TypeKind::Vector : ir::TypeKind::Scalar);
  switch (type) {
    case PropertyType::Texture2D:
      return uniform.shape == TextureShape::Flat || uniform.shape >= TextureShape::Multisampled;
    case PropertyType::Texture2DArray: return uniform.shape == TextureShape::FlatArray;
    case PropertyType::Texture3D: return uniform.shape == TextureShape::Volume;
    case PropertyType::Cube: return uniform.shape == TextureShape::Cube;
    case PropertyType::CubeArray: return uniform.shape == TextureShape::CubeArray;
    default: return uniform.kind == ir::TypeKind::Object;
  }
}

class Properties {
 public:
  Properties(const ShaderInput& input, Diagnostics& warnings)
      : input_(input), all_(input.shader.properties), warnings_(warnings) {
    for (const Property& property : all_) byName_[property.name] = &property;
  }

  void check() {
    for (const TextRange use : input_.shader.places.propertyUses) checkState(use);
    for (const auto& [address, uniform] : input_.uniforms) checkUniform(*uniform);
    if (!input_.isAllCode) return;
    for (const Property& property : all_) checkToggle(property);
  }

 private:
  Location placeOf(const Property& property) const {
    return input_.file.locate(input_.shader.places.properties[&property - all_.data()]);
  }

  void warn(DiagnosticKind kind, Location location, std::string message, std::vector<Note> notes = {}) {
    warnings_.push_back(diagnose(Severity::Warning, kind, std::move(message), std::move(location), std::move(notes)));
  }

  /// Reads every branch of the code, at the first need.
  void readCode() {
    if (std::exchange(hasReadCode_, true)) return;
    SymbolMap<std::uint8_t> isSeen;
    for (const Unit* unit : input_.code) {
      for (const Token& token : unit->tokens) {
        if (token.is(Tok::Identifier) && isSeen.get(token.symbol) == 0) {
          isSeen[token.symbol] = 1;
          used_.insert(token.text());
        }
      }
      for (const Item& item : unit->items) {
        if (item.macro != nullptr) defined_.insert(item.macro->name->text);
        const bool tests = opensConditional(item.directive) || item.directive == Directive::Elif;
        const bool declares =
            item.directive == Directive::Pragma && !item.tokens.empty() && declaresKeywords(item.tokens[0].text());
        if (unit->file->isLibrary || !(tests || declares)) continue;
        for (const Token& token : item.tokens) (tests ? tested_ : declared_).insert(token.text());
      }
    }
    for (const TextRange use : input_.shader.places.propertyUses) used_.insert(input_.text(use));
  }

  /// A property that nothing uses, and whose name is nearly this one.
  const Property* unusedNear(std::string_view name) {
    if ((comparisons_ += all_.size()) > kMostComparisons) return nullptr;
    for (const Property& property : all_) {
      if (!isNearMiss(name, property.name)) continue;
      readCode();
      if (!used_.contains(property.name)) return &property;
    }
    return nullptr;
  }

  /// A script may set a value that no property has, so only a near miss counts.
  void checkState(TextRange use) {
    const std::string_view name = input_.text(use);
    if (byName_.contains(name)) return;
    const auto isMeant = [&](std::string_view usual) { return isNearMiss(name, usual); };
    if (const Property* meant = unusedNear(name)) {
      warn(DiagnosticKind::StateProperty, input_.file.locate(use),
           fmt::format("there is no property `{}`; did you mean `{}`?", name, meant->name));
    } else if (std::ranges::any_of(kUsualStateNames, isMeant)) {
      warn(DiagnosticKind::StateProperty, input_.file.locate(use),
           fmt::format("there is no property `{}`, so this is 0 unless a script sets it", name));
    }
  }

  void checkUniform(const Uniform& uniform) {
    const auto place = [&] {
      const Address end = uniform.address + static_cast<Address>(uniform.name.size());
      return input_.sources.locate(Span{uniform.address, 0, uniform.address, end});
    };
    if (const auto found = byName_.find(uniform.name); found != byName_.end()) {
      const Property& property = *found->second;
      if (suits(property.type, uniform)) return;
      warn(DiagnosticKind::PropertyType, place(),
           fmt::format("`{}` is a `{}` here, but its property is a `{}`", uniform.name, uniform.typeName,
                       nameOf(property.type)),
           {{"the property", placeOf(property)}});
    } else if (const Property* meant = input_.isAllCode ? unusedNear(uniform.name) : nullptr;
               meant != nullptr && suits(meant->type, uniform)) {
      warn(DiagnosticKind::PropertyName, place(),
           fmt::format("no property sets `{}`, and nothing reads the property `{}`; give both one name", uniform.name,
                       meant->name),
           {{"the property", placeOf(*meant)}});
    }
  }

  /// A toggle whose keyword nothing tests is only a checkbox, and the first of a `KeywordEnum` often stands for none.
  /// Nobody clicks a hidden one: a custom inspector sets its keyword.
  void checkToggle(const Property& property) {
    if (hasAttribute(property, "HideInInspector")) return;
    const Keywords driven = drivenKeywords(property);
    for (const std::string& keyword : driven) {
      if (input_.keywords.contains(keyword)) continue;
      readCode();
      if (declared_.contains(keyword) || defined_.contains(keyword)) continue;
      const auto similar =
          std::ranges::find_if(input_.keywords, [&](const std::string& other) { return isNearMiss(keyword, other); });
      const bool isNear = similar != input_.keywords.end() && std::ranges::count(driven, *similar) == 0;
      if (!isNear && !tested_.contains(keyword)) continue;
      return warn(DiagnosticKind::ToggleKeyword, placeOf(property),
                  fmt::format("`{}` drives the keyword `{}`, which no pragma declares; {}", property.name, keyword,
                              isNear ? fmt::format("one has `{}`", *similar) : "add it to a `#pragma shader_feature`"));
    }
  }

  const ShaderInput& input_;
  std::span<const Property> all_;
  Diagnostics& warnings_;
  std::unordered_map<std::string_view, const Property*> byName_;
  std::size_t comparisons_ = 0;
  bool hasReadCode_ = false;
  std::unordered_set<std::string_view> used_, defined_, tested_, declared_;
};

}  // namespace

void findPropertyMistakes(const ShaderInput& input, Diagnostics& warnings) { Properties(input, warnings).check(); }

}  // namespace shaderlab::lint
