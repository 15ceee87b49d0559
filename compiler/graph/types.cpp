#include "compiler/graph/types.h"

#include <algorithm>

namespace shaderlab::graph {
namespace {

bool isDynamic(const Slot& slot) { return slot.value.type > Type::Unknown; }

void resolveNode(const Graph& graph, Node& node) {
  const auto sourceType = [&](const Slot& slot) {
    return slot.source ? graph.slot(*slot.source).value.type : Type::Vector1;
  };
  if (node.type == "Property" && node.input) {
    for (Slot& slot : node.slots) slot.value.type = graph.inputs[*node.input].value.type;
    return;
  }
  if (node.type == "RedirectNodeData" && !node.slots.empty()) {
    const Type type = sourceType(node.slots.front());
    for (Slot& slot : node.slots) slot.value.type = type;
    return;
  }
  if (std::ranges::none_of(node.slots, isDynamic)) return;

  constexpr int kNone = 5;
  int vectorWidth = kNone, matrixWidth = kNone;
  bool hasMatrix = false, hasOnlyMatrices = true;
  for (const Slot& slot : node.slots) {
    if (slot.isOutput || !isDynamic(slot)) continue;
    const Type type = sourceType(slot);
    const bool takesMatrix = isMatrix(type) && slot.value.type != Type::DynamicVector;
    if (takesMatrix) matrixWidth = std::min(matrixWidth, widthOf(type));
    if (isVector(type) && widthOf(type) > 1) vectorWidth = std::min(vectorWidth, widthOf(type));
    hasMatrix = hasMatrix || takesMatrix || slot.value.type == Type::DynamicMatrix;
    hasOnlyMatrices = hasOnlyMatrices && takesMatrix;
  }
  const int least = hasMatrix ? matrixWidth : vectorWidth;
  const int width = least != kNone ? least : hasMatrix ? 2 : 1;
  for (Slot& slot : node.slots) {
    if (!isDynamic(slot)) continue;
    const bool isMatrixValue = hasMatrix && (slot.isOutput ? hasOnlyMatrices : isMatrix(sourceType(slot)));
    const bool becomesMatrix =
        slot.value.type == Type::DynamicMatrix || (slot.value.type == Type::DynamicValue && isMatrixValue);
    slot.value.type = becomesMatrix ? matrixOf(width) : vectorOf(width);
  }
  node.settings["width"] = std::to_string(width);
  node.settings["matrix"] = hasMatrix ? "1" : "0";
}

}  // namespace

void resolveTypes(Graph& graph) {
  std::vector<std::vector<std::size_t>> readers(graph.nodes.size());
  std::vector<std::size_t> waiting(graph.nodes.size()), ready;
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    for (const Slot& slot : graph.nodes[i].slots) {
      if (!slot.source) continue;
      readers[slot.source->node].push_back(i);
      ++waiting[i];
    }
    if (waiting[i] == 0) ready.push_back(i);
  }
  while (!ready.empty()) {
    const std::size_t next = ready.back();
    ready.pop_back();
    resolveNode(graph, graph.nodes[next]);
    for (const std::size_t reader : readers[next]) {
      if (--waiting[reader] == 0) ready.push_back(reader);
    }
  }
}

}  // namespace shaderlab::graph
