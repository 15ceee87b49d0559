// What the two formats have in common: the members of nodes, slots and properties.
#pragma once

#include <unordered_map>

#include "compiler/graph/json.h"

namespace shaderlab::graph {

/// An object, whichever way its format stores it.
struct Object {
  std::string_view type;  ///< With its namespace.
  std::string_view id;    ///< What other objects call it.
  Json members;
  TextRange place;
};

/// `Multiply`, from `UnityEditor.ShaderGraph.MultiplyNode` and `Node`.
std::string shortName(std::string_view type, std::string_view suffix);

/// Builds a graph. Add inputs first, then nodes, then edges.
class Reader {
 public:
  explicit Reader(const SourceFile& file) : json(file) { graph.file = &file; }

  Input& addInput(const Object& object);
  /// `inputId` is that of the property, keyword or dropdown which it reads.
  Node& addNode(const Object& object, std::span<const Object> slots, std::string_view inputId);
  /// Unity drops an edge whose ends are gone, and so does this.
  void addEdge(std::string_view fromNode, int fromSlot, std::string_view toNode, int toSlot);
  Graph finish();

  JsonFile json;
  Graph graph;

 private:
  Slot readSlot(const Object& object, std::size_t index);
  void readParticulars(Node& node, Json members);

  std::unordered_map<std::string_view, std::size_t> inputs_;
  std::unordered_map<std::string_view, std::size_t> nodes_;
  std::vector<std::pair<Link, Node>> implicit_;  ///< What each slot reads if no edge comes to it.
};

/// From Shader Graph 10 on: a list of objects that refer to each other.
void readObjects(Reader& reader);
/// Before that: one object, with JSON in its strings, and a master node.
void readLegacy(Reader& reader);

}  // namespace shaderlab::graph
