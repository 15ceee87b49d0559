// A shader's Properties block.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "shaderlab/keywords.h"

namespace shaderlab {

enum class PropertyType : std::uint8_t {
  Float,
  Range,
  Int,
  Integer,
  Color,
  Vector,
  Texture2D,
  Texture2DArray,
  Texture3D,
  Cube,
  CubeArray,
  AnyTexture,
};

/// As ShaderLab spells them, in the order of `PropertyType`.
inline constexpr std::array<std::string_view, 12> kPropertyTypeNames = {
    "Float", "Range", "Int", "Integer", "Color", "Vector", "2D", "2DArray", "3D", "Cube", "CubeArray", "Any"};

constexpr std::string_view nameOf(PropertyType type) { return kPropertyTypeNames[static_cast<std::size_t>(type)]; }
constexpr bool isTexture(PropertyType type) { return type >= PropertyType::Texture2D; }

struct PropertyAttribute {
  std::string name;
  std::vector<std::string> arguments;
  bool operator==(const PropertyAttribute&) const = default;
};

struct Property {
  std::string name;
  std::string label;
  PropertyType type = PropertyType::Float;
  std::vector<PropertyAttribute> attributes;
  std::array<double, 4> value = {};  ///< Numbers use the first component.
  std::array<double, 2> range = {};
  std::string defaultTexture;
  bool operator==(const Property&) const = default;
};

bool hasAttribute(const Property& property, std::string_view name);

/// Every keyword that the property's Toggle or KeywordEnum attribute can enable.
Keywords drivenKeywords(const Property& property);

/// Those of them that are enabled while the property has this value.
Keywords enabledKeywords(const Property& property, double value);

}  // namespace shaderlab
