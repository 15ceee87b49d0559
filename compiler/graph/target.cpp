#include "compiler/graph/target.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/pattern.h"
#include "compiler/graph/spelling.h"
#include "compiler/project/stdlib.h"

namespace shaderlab::graph {
namespace {

const stdlib::File* findTemplate(std::string_view name) {
  return stdlib::find(fmt::format("graph/targets/{}.txt", name));
}

bool hasTemplate(const Target& target) { return isName(target.type) && findTemplate(target.type) != nullptr; }

const Target& chooseTarget(const Graph& graph, bool prefersBuiltin) {
  if (graph.targets.empty())
    throw Failure{DiagnosticKind::Graph, {graph.file}, "the graph has no target or master node; add one in Unity"};
  const Target& target = *std::ranges::max_element(graph.targets, {}, [&](const Target& one) {
    return std::pair(hasTemplate(one), one.type.starts_with("BuiltIn") == prefersBuiltin);
  });
  if (hasTemplate(target)) return target;
  constexpr std::string_view kOfHdrp[] = {"HD", "Decal", "Eye", "Fabric", "FogVolume", "Hair", "StackLit", "Water"};
  const std::string_view type = target.type;
  const bool isHdrp = std::ranges::any_of(kOfHdrp, [&](std::string_view start) { return type.starts_with(start); });
  const bool isVfx = type == "VFX" || type == "Vfx";
  throw Failure{DiagnosticKind::Unsupported,
                {graph.file, target.place},
                isHdrp || isVfx
                    ? fmt::format("the graph is only for {}; add a Universal or Built-In target to it in Unity",
                                  isHdrp ? "HDRP" : "VFX Graph")
                    : fmt::format("the target `{}` is not supported; choose a Lit, Unlit, Sprite or Fullscreen one",
                                  plainText(type))};
}

class Expander {
 public:
  explicit Expander(Settings variables) : variables_(std::move(variables)) {}

  void include(std::string_view name, const std::string& indent) {
    std::vector<bool> isTaken;  // Of each open `$if`.
    for (std::string_view text = findTemplate(name)->text; !text.empty();) {
      const std::string ownIndent = indent + std::string(text.substr(0, text.find_first_not_of(' ')));
      std::string_view line = take(text, '\n');
      if (line == "$else") {
        isTaken.back() = !isTaken.back();
      } else if (line == "$end") {
        isTaken.pop_back();
      } else if (line.starts_with("$if ")) {
        take(line, ' ');
        const bool isTrue = holds(take(line, ':'), lookup_);
        if (line.empty()) isTaken.push_back(isTrue);
        if (!line.empty() && isTrue && std::ranges::count(isTaken, false) == 0) run(take(line, '\n'), ownIndent);
      } else if (std::ranges::count(isTaken, false) == 0) {
        run(line, ownIndent);
      }
    }
  }

  Template result;

 private:
  void run(std::string_view line, const std::string& indent) {
    std::string_view rest = line;
    const std::string_view command = take(rest, ' ');
    if (command == "$include") {
      include(rest, indent);
    } else if (command == "$set") {
      const std::string name(take(rest, ' '));
      variables_[name] = expand(rest, lookup_);
    } else if (command == "$blocks") {
      while (!rest.empty()) result.blocks.emplace(take(rest, ' '));
    } else if (command != "$//") {
      result.lines.push_back(line.empty() ? "" : indent + expand(line, lookup_));
    }
  }

  Settings variables_;
  Lookup lookup_ = [this](std::string_view name) {
    const auto found = variables_.find(name);
    return found != variables_.end() ? std::optional(plainText(found->second)) : std::nullopt;
  };
};

}  // namespace

Template expandTarget(const Graph& graph, std::string_view shaderName, bool prefersBuiltin) {
  const Target& target = chooseTarget(graph, prefersBuiltin);
  Settings variables = target.settings;
  variables["name"] = shaderName;
  for (const Block& block : graph.blocks) {
    const std::optional<Link>& source = graph.slot(block.slot).source;
    variables["has." + block.name] = "1";
    if (source && !graph.nodes[source->node].isImplicit) variables["linked." + block.name] = "1";
  }
  for (const Input& input : graph.inputs) variables["declares." + input.reference] = "1";
  Expander expander(std::move(variables));
  try {
    expander.include(target.type, "");
  } catch (const PatternError& error) {
    throw Failure{DiagnosticKind::Graph, {graph.file, target.place, "the target"}, error.message};
  }
  return std::move(expander.result);
}

}  // namespace shaderlab::graph
