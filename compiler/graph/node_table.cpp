#include "compiler/graph/node_table.h"

#include <unordered_map>
#include <vector>

#include "compiler/graph/pattern.h"
#include "compiler/project/stdlib.h"

namespace shaderlab::graph {
namespace {

using Table = std::unordered_map<std::string_view, std::vector<Row>>;

Table readTable() {
  constexpr std::string_view kArrow = " -> ";
  Table table;
  for (const stdlib::File& file : stdlib::files()) {
    if (!file.path.starts_with("graph/nodes/")) continue;
    for (std::string_view text = file.text; !text.empty();) {
      const std::string_view line = take(text, '\n');
      if (line.empty() || line.starts_with("//")) continue;
      const std::size_t arrow = line.find(kArrow);
      std::string_view conditions = line.substr(0, arrow), head = take(conditions, ' ');
      const std::string_view node = take(head, '.'), output = take(head, ':');
      table[node].push_back({output, head, conditions, line.substr(arrow + kArrow.size())});
    }
  }
  return table;
}

}  // namespace

std::span<const Row> rowsOf(std::string_view nodeType) {
  static const Table kTable = readTable();
  const auto found = kTable.find(nodeType);
  return found != kTable.end() ? found->second : std::span<const Row>();
}

}  // namespace shaderlab::graph
