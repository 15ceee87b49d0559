// A graph or sub-graph as plain data, the same for both file formats.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "compiler/graph/graph.h"

namespace shaderlab::graph {

enum class Type : std::uint8_t {
  Boolean,
  Vector1,
  Vector2,
  Vector3,
  Vector4,
  Matrix2,
  Matrix3,
  Matrix4,
  Texture2D,
  Texture2DArray,
  Texture3D,
  Cubemap,
  Sampler,
  Gradient,
  Unknown,
  // `resolveTypes` replaces these.
  DynamicVector,
  DynamicMatrix,
  DynamicValue,
};

constexpr bool isVector(Type type) { return type <= Type::Vector4; }
constexpr bool isMatrix(Type type) { return type >= Type::Matrix2 && type <= Type::Matrix4; }
constexpr bool isTexture(Type type) { return type >= Type::Texture2D && type <= Type::Cubemap; }
/// Of a vector, or of a matrix's row.
constexpr int widthOf(Type type) {
  return isMatrix(type) ? static_cast<int>(type) - static_cast<int>(Type::Vector3)
                        : std::max(static_cast<int>(type), 1);
}
constexpr Type vectorOf(int width) { return static_cast<Type>(width); }
constexpr Type matrixOf(int width) { return static_cast<Type>(width + static_cast<int>(Type::Vector3)); }

/// An object's members as text, by paths such as `m_Conversion.from`. A boolean is 0 or 1, and a vector or colour is
/// also there as a whole: `1.0, 0.5`.
struct Settings : std::map<std::string, std::string, std::less<>> {
  std::string_view text(std::string_view name) const;
  int number(std::string_view name, int otherwise = 0) const;
};

struct Gradient {
  int mode = 0;
  std::vector<std::array<float, 4>> colors;  ///< The last part of each key is its place.
  std::vector<std::array<float, 2>> alphas;
};

/// What a property or an unconnected slot holds.
struct Value {
  Type type = Type::Unknown;
  std::array<float, 16> numbers = {};  ///< Rows of four. A sampler has its filter, wrap mode and anisotropy.
  bool isSrgb = false;
  std::string texture;     ///< Its GUID.
  int defaultTexture = 0;  ///< White, black, grey, bump, linear grey or red.
  Gradient gradient;
};

struct Link {
  std::size_t node = 0;
  std::size_t slot = 0;
  bool operator<(const Link& other) const { return std::pair(node, slot) < std::pair(other.node, other.slot); }
};

struct Slot {
  int id = 0;
  std::string name;  ///< As code has it.
  std::string label;
  bool isOutput = false;
  bool isBare = false;  ///< A Custom Function takes the texture or sampler without its struct.
  Value value;
  std::optional<Link> source;
};

/// A property, keyword or dropdown.
struct Input {
  enum class Kind : std::uint8_t { Property, Keyword, Dropdown };
  struct Entry {
    int id = 0;
    std::string label;
    std::string reference;
  };

  Kind kind = Kind::Property;
  std::string type;  ///< `Color`, from `ColorShaderProperty`.
  std::string guid;
  std::string label;
  std::string reference;
  TextRange place;
  Value value;
  std::array<float, 2> range = {};  ///< Of a slider.
  Settings settings;
  std::vector<Entry> entries;
};

struct Node {
  std::string type;  ///< `Multiply`, from `UnityEditor.ShaderGraph.MultiplyNode`.
  std::string label;
  TextRange place;
  bool isImplicit = false;  ///< It stands for what an unconnected slot reads, such as the mesh's UV.
  Settings settings;        ///< With its `version`.
  std::vector<Slot> slots;
  std::optional<std::size_t> input;

  std::string asset;                             ///< Its sub-graph, or its Custom Function's file.
  std::map<std::string, int> slotsByProperty;    ///< Of a sub-graph, by the property's GUID.
  std::map<std::string, std::string> dropdowns;  ///< Of a sub-graph: the label that is chosen, by reference name.
  std::vector<std::uint32_t> bodyLines;          ///< Where each line of a Custom Function's string is in the file.
};

/// One of the values that a stage hands to its target.
struct Block {
  std::string name;  ///< `BaseColor`.
  bool isVertex = false;
  bool isCustom = false;  ///< A custom interpolator.
  Link slot;
};

struct Target {
  std::string type;  ///< `UniversalLit`, from its sub-target or its master node.
  TextRange place;
  Settings settings;
};

struct Graph {
  const SourceFile* file = nullptr;
  Settings settings;
  std::vector<Input> inputs;
  std::vector<Node> nodes;
  std::vector<Block> blocks;
  std::vector<Target> targets;

  const Slot& slot(Link link) const { return nodes[link.node].slots[link.slot]; }
};

/// Ends a translation.
struct Failure {
  DiagnosticKind kind;
  Origin origin;
  std::string message;
};

Origin originOf(const Graph& graph, const Node& node);

}  // namespace shaderlab::graph
