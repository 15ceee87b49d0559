// Writes the body of one function: a line for each node that its results depend on, at the first need.
#pragma once

#include <span>

#include "compiler/graph/program.h"

namespace shaderlab::graph {

/// What a sub-graph's node decides of the function that is written for it. Both are by the index of an input.
struct Specialization {
  std::map<std::size_t, int> dropdowns;
  std::set<std::size_t> connected;
};

/// Its methods throw a `Failure`.
class Function {
 public:
  /// `results` are the input slots that will be asked for.
  Function(Program& program, const Graph& graph, std::span<const Link> results, Specialization specialization = {});

  /// What comes to an input slot, in that slot's type.
  Operand input(Link slot);

  Lines lines;
  /// In a sub-graph, the names of the properties that were read, by their index.
  std::map<std::size_t, std::string> parameters;

  /// Has `prefix` and the label's words.
  std::string parameterName(std::string_view prefix, std::string_view label);

 private:
  Operand output(Link slot);
  Operand evaluate(Link slot);
  std::optional<std::string> expandRow(Link slot, std::string_view output, bool isSlot);
  Operand property(const Node& node);
  Operand keyword(Link slot);
  /// An input that needs what is not supported is an `#error`, and so fails only the variants that choose it.
  Line assignOrRefuse(std::size_t node, int slotId, const std::string& assignment);
  Operand interpolator(const Node& node, Type type);
  Operand inputWithId(std::size_t node, int id);
  const Input& inputOf(const Node& node) const;

  // These set all of the node's outputs that are used.
  void callSubGraph(std::size_t index);
  void callCustomFunction(std::size_t index);
  /// A variable for an output. Adds its declaration to `line`.
  std::string declareOutput(Link slot, Type type, std::string& line);

  std::string variableName(std::string_view label);
  /// The variable that holds the code's value, or the code itself where it only names something.
  std::string define(const Node& node, std::string_view type, const std::string& code, std::string_view label);
  [[noreturn]] void fail(const Node& node, std::string message, DiagnosticKind kind = DiagnosticKind::Graph) const;

  Program& program_;
  const Graph& graph_;
  Specialization specialization_;
  std::set<Link> used_;  ///< The outputs that the results may depend on.
  std::map<Link, Operand> outputs_;
  std::set<std::size_t> open_;                    ///< The nodes that are being written.
  std::map<std::string, std::string> variables_;  ///< By their type and code.
  std::map<std::string, int> counts_;             ///< Of the names with each stem.
};

}  // namespace shaderlab::graph
