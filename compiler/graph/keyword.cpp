// A Keyword node chooses among its inputs with the preprocessor, or for a dynamic branch with `?:`.
#include <fmt/core.h>

#include "compiler/graph/function.h"

namespace shaderlab::graph {
namespace {

struct Case {
  std::string keyword;  ///< The last case needs none.
  int slot = 0;
};

std::vector<Case> casesOf(const Input& keyword) {
  if (!isEnum(keyword)) return {{keyword.reference, 1}, {"", 2}};
  std::vector<Case> cases;
  for (const Input::Entry& entry : keyword.entries) cases.push_back({keywordOf(keyword, entry), entry.id});
  return cases;
}

}  // namespace

Line Function::assignOrRefuse(std::size_t node, int slotId, const std::string& assignment) {
  const std::set<std::size_t> nodes = open_;
  const std::size_t depth = program_.depth, subGraphs = program_.open.size();
  try {
    return {fmt::format("{} = {};", assignment, inputWithId(node, slotId).code), originOf(graph_, graph_.nodes[node])};
  } catch (const Failure& failure) {
    if (failure.kind != DiagnosticKind::Unsupported) throw;
    open_ = nodes;
    program_.depth = depth;
    program_.open.resize(subGraphs);
    return {"#error " + plainText(failure.message), failure.origin};
  }
}

Operand Function::keyword(Link slot) {
  const Node& node = graph_.nodes[slot.node];
  const Input& keyword = inputOf(node);
  const Type type = graph_.slot(slot).value.type;
  const std::vector<Case> cases = casesOf(keyword);
  if (cases.empty()) fail(node, "its keyword has no entries");
  if (cases.size() == 1 || isDynamicBranch(keyword)) {
    std::string code;
    for (const Case& one : cases) {
      const std::string value = inputWithId(slot.node, one.slot).code;
      code += &one == &cases.back() ? value : fmt::format("{} ? {} : ", one.keyword, value);
    }
    return {define(node, nameOf(type), code, keyword.label), type};
  }

  const std::string variable = variableName(keyword.label);
  Lines choice;
  for (const Case& one : cases) {
    choice.push_back({&one == &cases.back()
                          ? "#else"
                          : fmt::format("#{} defined({})", choice.empty() ? "if" : "elif", one.keyword)});
    choice.push_back(assignOrRefuse(slot.node, one.slot, fmt::format("{} {}", nameOf(type), variable)));
  }
  choice.push_back({"#endif"});
  lines.insert(lines.end(), choice.begin(), choice.end());
  return {variable, type};
}

}  // namespace shaderlab::graph
