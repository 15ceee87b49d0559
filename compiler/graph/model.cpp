#include "compiler/graph/model.h"

#include <charconv>

namespace shaderlab::graph {

std::string_view Settings::text(std::string_view name) const {
  const auto found = find(name);
  return found != end() ? std::string_view(found->second) : "";
}

int Settings::number(std::string_view name, int otherwise) const {
  const std::string_view digits = text(name);
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

Origin originOf(const Graph& graph, const Node& node) { return {graph.file, node.place, "node `" + node.label + '`'}; }

}  // namespace shaderlab::graph
