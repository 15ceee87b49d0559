// The rows of stdlib/graph/nodes/, each of which gives the code of one output of one type of node.
#pragma once

#include <span>
#include <string_view>

namespace shaderlab::graph {

/// `Type.Output:type conditions -> code`.
struct Row {
  std::string_view output;  ///< Empty for any. One that is no slot is a part that the node's other rows share.
  std::string_view type;    ///< Of such a part's variable. Without one, its code is put in place.
  std::string_view conditions;
  std::string_view code;
};

/// In the table's order. None for an unknown type of node. Those of `*` are parts that every node has.
std::span<const Row> rowsOf(std::string_view nodeType);

}  // namespace shaderlab::graph
