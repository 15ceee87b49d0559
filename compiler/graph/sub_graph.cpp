// A sub-graph becomes a function for each way in which it is used, with only the inputs and outputs that this needs.
#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/function.h"
#include "compiler/graph/read.h"
#include "compiler/graph/types.h"
#include "compiler/project/paths.h"

namespace shaderlab::graph {
namespace {

const Graph& load(Program& program, const Asset& asset) {
  const auto [entry, isNew] = program.subGraphs.try_emplace(asset.path);
  if (isNew) resolveTypes(entry->second = read(*asset.file));
  return entry->second;
}

/// The slot that stands for a property. The oldest files say only its name.
std::optional<std::size_t> slotFor(const Node& node, const Input& property) {
  const auto listed = node.slotsByProperty.find(property.guid);
  const auto find = [&](auto matches) -> std::optional<std::size_t> {
    const auto slot = std::ranges::find_if(node.slots, [&](const Slot& one) { return !one.isOutput && matches(one); });
    return slot != node.slots.end() ? std::optional<std::size_t>(slot - node.slots.begin()) : std::nullopt;
  };
  if (listed != node.slotsByProperty.end()) return find([&](const Slot& slot) { return slot.id == listed->second; });
  const std::optional<std::size_t> named = find([&](const Slot& slot) { return slot.name == property.reference; });
  return named ? named : find([&](const Slot& slot) { return slot.label == property.label; });
}

Specialization specialize(const Node& node, const Graph& subGraph) {
  const bool asksForConnections = std::ranges::count(subGraph.nodes, "BranchOnInputConnection", &Node::type) > 0;
  Specialization specialization;
  for (std::size_t i = 0; i < subGraph.inputs.size(); ++i) {
    const Input& input = subGraph.inputs[i];
    if (const auto chosen = node.dropdowns.find(input.reference); chosen != node.dropdowns.end()) {
      const auto entry = std::ranges::find(input.entries, chosen->second, &Input::Entry::label);
      if (entry != input.entries.end()) specialization.dropdowns[i] = static_cast<int>(entry - input.entries.begin());
    }
    const std::optional<std::size_t> slot = asksForConnections ? slotFor(node, input) : std::nullopt;
    if (slot && node.slots[*slot].source) specialization.connected.insert(i);
  }
  return specialization;
}

std::string keyOf(std::string path, std::span<const Link> results, const Specialization& specialization) {
  for (const Link result : results) path += fmt::format("|{}", result.slot);
  for (const auto& [input, entry] : specialization.dropdowns) path += fmt::format("|{}={}", input, entry);
  for (const std::size_t input : specialization.connected) path += fmt::format("|+{}", input);
  return path;
}

SubGraphFunction write(Program& program, const Graph& graph, std::string_view name, std::span<const Link> results,
                       Specialization specialization) {
  SubGraphFunction written;
  Function function(program, graph, results, std::move(specialization));
  const Origin origin = originOf(graph, graph.nodes[results.front().node]);
  std::string inputs, outputs;
  for (const Link result : results) {
    const Operand value = function.input(result);
    const std::string parameter = function.parameterName("out", graph.slot(result).label);
    function.lines.push_back({fmt::format("{} = {};", parameter, value.code), origin});
    outputs += fmt::format(", out {} {}", nameOf(value.type), parameter);
    written.results.push_back(value.type);
  }
  for (const auto& [index, parameter] : function.parameters) {
    inputs += fmt::format(", {} {}", nameOf(graph.inputs[index].value.type), parameter);
    written.parameters.push_back(index);
  }
  written.name = program.claim("SubGraph_" + joinWords(name));
  program.functions.push_back({fmt::format("void {}(SG_Inputs IN{}{}) {{", written.name, inputs, outputs), origin});
  for (Line& line : function.lines) program.functions.push_back({"    " + line.text, std::move(line.origin)});
  program.functions.insert(program.functions.end(), {{"}"}, {""}});
  return written;
}

}  // namespace

void Function::callSubGraph(std::size_t index) {
  const Node& node = graph_.nodes[index];
  const Asset asset = program_.environment.load(node.asset);
  if (asset.file == nullptr) fail(node, "cannot read its sub-graph: " + asset.problem, DiagnosticKind::Include);
  const Graph& subGraph = load(program_, asset);
  if (std::ranges::count(program_.open, &subGraph) > 0)
    fail(node, fmt::format("the sub-graph `{}` uses itself", lastPartOf(asset.path)), DiagnosticKind::Cycle);
  const auto end = std::ranges::find(subGraph.nodes, "SubGraphOutput", &Node::type);
  if (end == subGraph.nodes.end())
    fail(node, fmt::format("`{}` is no sub-graph, for it has no output node", lastPartOf(asset.path)));

  std::vector<Link> outputs, results;
  for (std::size_t i = 0; i < node.slots.size(); ++i) {
    if (!used_.contains({index, i})) continue;
    const auto result = std::ranges::find(end->slots, node.slots[i].id, &Slot::id);
    if (result == end->slots.end())
      fail(node, fmt::format("its sub-graph no longer has the slot `{}`", node.slots[i].name));
    outputs.push_back({index, i});
    results.push_back({static_cast<std::size_t>(end - subGraph.nodes.begin()),
                       static_cast<std::size_t>(result - end->slots.begin())});
  }

  Specialization specialization = specialize(node, subGraph);
  SubGraphFunction& function = program_.subGraphFunctions[keyOf(asset.path, results, specialization)];
  if (function.name.empty()) {
    program_.open.push_back(&subGraph);
    function = write(program_, subGraph, stemOf(asset.path), results, std::move(specialization));
    program_.open.pop_back();
  }

  std::string line, arguments;
  for (const std::size_t parameter : function.parameters) {
    const Input& property = subGraph.inputs[parameter];
    const std::optional<std::size_t> slot = slotFor(node, property);
    // The sub-graph may have changed since the node was saved.
    const std::optional<std::string> argument =
        slot ? convert(input({index, *slot}), property.value.type) : std::nullopt;
    arguments += ", " + (argument ? *argument : program_.constant(property.value, originOf(graph_, node)));
  }
  for (std::size_t i = 0; i < outputs.size(); ++i)
    arguments += ", " + declareOutput(outputs[i], function.results[i], line);
  lines.push_back({fmt::format("{}{}(IN{});", line, function.name, arguments), originOf(graph_, node)});
}

}  // namespace shaderlab::graph
