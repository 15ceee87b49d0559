#include "compiler/graph/function.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/node_table.h"
#include "compiler/graph/pattern.h"
#include "compiler/support/limits.h"
#include "runtime/ascii.h"

namespace shaderlab::graph {
namespace {

/// A row names `Sine Time` as `SineTime`.
bool isCalled(const Slot& slot, std::string_view name) { return slot.name == name || joinWords(slot.name) == name; }

/// Such as `IN.uv0.xy` or `0.5`.
bool isPath(std::string_view code) {
  return std::ranges::all_of(code, [](char c) { return isNamePart(c) || c == '.'; });
}

/// A setting goes into code, so it may be only a word or numbers.
bool isHarmless(std::string_view setting) {
  return std::ranges::all_of(
      setting, [](char c) { return isNamePart(c) || std::string_view(".,+- ").find(c) != std::string_view::npos; });
}

}  // namespace

Function::Function(Program& program, const Graph& graph, std::span<const Link> results, Specialization specialization)
    : program_(program), graph_(graph), specialization_(std::move(specialization)) {
  std::set<std::size_t> reached;
  for (std::vector<Link> pending(results.begin(), results.end()); !pending.empty(); ++program.steps) {
    const std::optional<Link> source = graph.slot(pending.back()).source;
    pending.pop_back();
    if (!source) continue;
    used_.insert(*source);
    if (!reached.insert(source->node).second) continue;
    for (std::size_t i = 0; i < graph.nodes[source->node].slots.size(); ++i) pending.push_back({source->node, i});
  }
}

void Function::fail(const Node& node, std::string message, DiagnosticKind kind) const {
  throw Failure{kind, originOf(graph_, node), std::move(message)};
}

std::string Function::variableName(std::string_view label) {
  std::string stem = joinWords(label);
  if (!isName(stem)) stem = "value" + stem;
  // `UVOffset` becomes `uvOffset`.
  const auto isCapital = [&](std::size_t i) { return i >= stem.size() || (stem[i] >= 'A' && stem[i] <= 'Z'); };
  for (std::size_t i = 0; i < stem.size() && isCapital(i) && (i == 0 || isCapital(i + 1)); ++i) stem[i] += 'a' - 'A';
  // The number keeps it apart from HLSL's names.
  std::string name;
  do name = fmt::format("{}_{}", stem, ++counts_[stem]);
  while (program_.names.contains(name));
  return name;
}

std::string Function::parameterName(std::string_view prefix, std::string_view label) {
  const std::string name = fmt::format("{}_{}", prefix, joinWords(label));
  const int count = ++counts_[name];
  return count == 1 ? name : fmt::format("{}_{}", name, count);
}

std::string Function::define(const Node& node, std::string_view type, const std::string& code, std::string_view label) {
  if (isPath(code)) return code;
  const auto [entry, isNew] = variables_.try_emplace(fmt::format("{} {}", type, code));
  if (isNew) {
    entry->second = variableName(label);
    lines.push_back({fmt::format("{} {} = {};", type, entry->second, code), originOf(graph_, node)});
  }
  return entry->second;
}

std::string Function::declareOutput(Link slot, Type type, std::string& line) {
  const Node& node = graph_.nodes[slot.node];
  const bool hasOthers = std::ranges::count(node.slots, true, &Slot::isOutput) > 1;
  const std::string_view function = node.settings.text("m_FunctionName");
  std::string name = variableName(hasOthers ? graph_.slot(slot).name : function.empty() ? node.label : function);
  line += fmt::format("{} {}; ", nameOf(type), name);
  outputs_[slot] = {name, type};
  return name;
}

Operand Function::input(Link slot) {
  const Node& node = graph_.nodes[slot.node];
  const Slot& own = graph_.slot(slot);
  const Type type = own.value.type;
  if (!own.source) {
    const std::string code = program_.constant(own.value, originOf(graph_, node));
    return {type > Type::Matrix4 ? define(node, nameOf(type), code, own.name) : code, type};
  }
  const Operand operand = output(*own.source);
  if (const std::optional<std::string> code = convert(operand, type)) return {*code, type};
  fail(node, fmt::format("the slot `{}` takes a `{}`, and is connected to a `{}`", own.name, nameOf(type),
                         nameOf(operand.type)));
}

Operand Function::output(Link slot) {
  if (const auto known = outputs_.find(slot); known != outputs_.end()) return known->second;
  const Node& node = graph_.nodes[slot.node];
  if (!open_.insert(slot.node).second)
    fail(node, fmt::format("the slot `{}` depends on its own node", graph_.slot(slot).name), DiagnosticKind::Cycle);
  if (++program_.depth > limits::kGraphDepth)
    fail(node, fmt::format("it is more than {} nodes from the output", limits::kGraphDepth), DiagnosticKind::Limit);
  if (++program_.steps > limits::kGraphSteps)
    fail(node, fmt::format("the sub-graphs come to more than {} slots in all", limits::kGraphSteps),
         DiagnosticKind::Limit);
  const Operand operand = evaluate(slot);
  --program_.depth;
  open_.erase(slot.node);
  return outputs_[slot] = operand;
}

Operand Function::evaluate(Link slot) {
  const Node& node = graph_.nodes[slot.node];
  const Slot& own = graph_.slot(slot);
  if (node.type == "Property") return property(node);
  if (node.type == "Keyword") return keyword(slot);
  if (node.type == "CustomInterpolator") return interpolator(node, own.value.type);
  if (node.type == "SubGraph" || node.type == "CustomFunction") {
    if (node.type == "SubGraph") callSubGraph(slot.node);
    if (node.type == "CustomFunction") callCustomFunction(slot.node);
    return outputs_.at(slot);
  }
  if (node.type == "Dropdown") {
    const Input& dropdown = inputOf(node);
    const auto given = specialization_.dropdowns.find(node.input.value_or(0));
    const auto index = static_cast<std::size_t>(
        given != specialization_.dropdowns.end() ? given->second : dropdown.settings.number("m_Value"));
    if (dropdown.entries.empty()) fail(node, "its dropdown has no entries");
    return inputWithId(slot.node, dropdown.entries[index < dropdown.entries.size() ? index : 0].id);
  }
  if (node.type == "BranchOnInputConnection") {
    const std::optional<Link>& tested = node.slots.front().source;
    const std::optional<std::size_t> property = tested ? graph_.nodes[tested->node].input : std::nullopt;
    return inputWithId(slot.node, property && specialization_.connected.contains(*property) ? 1 : 2);
  }

  if (!isName(node.type) || rowsOf(node.type).empty()) {
    fail(node,
         fmt::format("the type of node `{}` is not supported, and its slot `{}` is needed; replace it with a sub-graph "
                     "or a Custom Function",
                     plainText(node.type), own.name),
         DiagnosticKind::Unsupported);
  }
  try {
    const std::optional<std::string> code = expandRow(slot, own.name, true);
    if (!code) fail(node, fmt::format("the slot `{}` is not supported", own.name), DiagnosticKind::Unsupported);
    const bool hasOthers =
        std::ranges::count(node.slots, true, &Slot::isOutput) > 1 && own.name != "RGBA" && own.name != "Out";
    return {define(node, nameOf(own.value.type), *code, hasOthers ? node.label + ' ' + own.name : node.label),
            own.value.type};
  } catch (const PatternError& error) {
    fail(node, error.message);
  }
}

std::optional<std::string> Function::expandRow(Link slot, std::string_view output, bool isSlot) {
  const Node& node = graph_.nodes[slot.node];
  const Lookup setting = [&](std::string_view name) -> std::optional<std::string> {
    const auto found = node.settings.find(name);
    if (found == node.settings.end()) return std::nullopt;
    if (!isHarmless(found->second)) throw PatternError{fmt::format("its setting `{}` is not valid", name)};
    return found->second;
  };
  const Lookup anything = [&](std::string_view name) -> std::optional<std::string> {
    if (name.starts_with('#')) return program_.defines.emplace(name.substr(1)), "";
    if (name == "value") return program_.constant(graph_.slot(slot).value, originOf(graph_, node));
    if (name == "output") return lowerCase(graph_.slot(slot).name);
    if (name == "type") return std::string(nameOf(graph_.slot(slot).value.type));
    for (std::size_t i = 0; i < node.slots.size(); ++i) {
      const Slot& other = node.slots[i];
      // Without an edge, a texture is read with its own sampler.
      const bool isAbsent = other.value.type == Type::Sampler && !other.source && node.type != "RedirectNodeData";
      if (!other.isOutput && !isAbsent && isCalled(other, name)) return input({slot.node, i}).code;
    }
    const std::optional<std::string> found = setting(name);
    return found ? found : expandRow(slot, name, false);
  };
  const std::string joined = joinWords(output);
  for (const Row& row : rowsOf(node.type)) {
    const bool isNamed = row.output == output || (isSlot && (row.output.empty() || row.output == joined));
    if (!isNamed || !holds(row.conditions, setting)) continue;
    const std::string code = expand(row.code, anything);
    return row.type.empty() ? code : define(node, row.type, code, node.label);
  }
  for (const Row& row : isSlot ? std::span<const Row>() : rowsOf("*")) {
    if (row.output == output) return expand(row.code, anything);
  }
  return std::nullopt;
}

const Input& Function::inputOf(const Node& node) const {
  if (!node.input) fail(node, "what it reads is not on the blackboard");
  return graph_.inputs[*node.input];
}

Operand Function::inputWithId(std::size_t node, int id) {
  const std::vector<Slot>& slots = graph_.nodes[node].slots;
  const auto slot = std::ranges::find_if(slots, [&](const Slot& one) { return one.id == id && !one.isOutput; });
  if (slot == slots.end()) fail(graph_.nodes[node], fmt::format("it has no slot number {}", id));
  return input({node, static_cast<std::size_t>(slot - slots.begin())});
}

Operand Function::property(const Node& node) {
  const Input& input = inputOf(node);
  const Type type = input.value.type;
  if (type >= Type::Unknown)
    fail(node, fmt::format("the type of property `{}` is not supported", plainText(input.type)),
         DiagnosticKind::Unsupported);
  if (&graph_ == &program_.graph)
    return {define(node, nameOf(type), readProperty(program_, input, originOf(graph_, node)), input.label), type};
  std::string& name = parameters[node.input.value_or(0)];
  if (name.empty()) name = parameterName("in", input.label);
  return {name, type};
}

Operand Function::interpolator(const Node& node, Type type) {
  const std::string_view name = node.settings.text("customBlockNodeName");
  const std::vector<Block>& blocks = program_.graph.blocks;
  const auto block = std::ranges::find_if(blocks, [&](const Block& one) { return one.isCustom && one.name == name; });
  // Unity reads one that no vertex writes as zero.
  if (block == blocks.end() || !program_.hasVertexStage)
    return {program_.constant({type}, originOf(graph_, node)), type};
  if (!isName('_' + block->name)) fail(node, fmt::format("`{}` is no valid name", block->name));
  const std::string field = "custom_" + block->name;
  program_.interpolators[field] = &*block;
  return {"IN." + field, program_.graph.slot(block->slot).value.type};
}

}  // namespace shaderlab::graph
