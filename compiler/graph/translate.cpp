#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/function.h"
#include "compiler/graph/read.h"
#include "compiler/graph/target.h"
#include "compiler/graph/types.h"
#include "compiler/project/paths.h"

namespace shaderlab::graph {
namespace {

struct Result {
  std::string field;
  Link slot;
};

/// The blocks that the target reads, less those that keep the mesh's own position, normal or tangent.
std::vector<Result> resultsOf(const Graph& graph, const Template& target, bool isVertex) {
  std::vector<Result> results;
  for (const Block& block : graph.blocks) {
    const std::optional<Link>& source = graph.slot(block.slot).source;
    const bool isUnchanged = source && graph.nodes[source->node].isImplicit;
    if (block.isVertex == isVertex && !block.isCustom && !isUnchanged && target.blocks.contains(block.name))
      results.push_back({block.name, block.slot});
  }
  return results;
}

Lines writeStage(Program& program, std::string_view signature, const std::vector<Result>& results) {
  const Graph& graph = program.graph;
  std::vector<Link> slots;
  std::ranges::transform(results, std::back_inserter(slots), &Result::slot);
  Function function(program, graph, slots);
  Lines assignments;
  for (const auto& [field, slot] : results) {
    assignments.push_back({fmt::format("OUT.{} = {};", field, function.input(slot).code),
                           {graph.file, graph.nodes[slot.node].place, fmt::format("block `{}`", field)}});
  }
  Lines lines = {{fmt::format("{} {{", signature)}};
  for (Lines* part : {&function.lines, &assignments}) {
    for (Line& line : *part) lines.push_back({"    " + line.text, std::move(line.origin)});
  }
  if (results.empty()) return {{lines[0].text + '}'}};
  lines.push_back({"}"});
  return lines;
}

/// With an empty line between each two that have any.
Lines join(std::initializer_list<Lines> parts) {
  Lines lines;
  for (const Lines& part : parts) {
    if (!part.empty() && !lines.empty() && !lines.back().text.empty()) lines.push_back({""});
    lines.insert(lines.end(), part.begin(), part.end());
  }
  return lines;
}

Translation translateOrFail(const Asset& asset, const Environment& environment) {
  Graph graph = read(*asset.file);
  resolveTypes(graph);
  const std::string_view menu = graph.settings.contains("m_Path") ? graph.settings.text("m_Path") : "Shader Graphs";
  const Template target = expandTarget(graph, fmt::format("{}{}{}", menu, menu.empty() ? "" : "/", stemOf(asset.path)),
                                       environment.prefersBuiltin);

  Program program{environment, graph, parentOf(asset.path)};
  program.hasVertexStage = target.blocks.contains("Position");
  for (const Input& input : graph.inputs) {
    program.names.insert(input.reference);
    // Declared even if no node reads it, for a Custom Function may.
    if (input.value.type == Type::Sampler) program.constant(input.value, {});
  }
  // The surface comes first, for it says which custom interpolators are read.
  const Lines surface =
      writeStage(program, "void DescribeSurface(SG_Inputs IN, inout SG_Surface OUT)", resultsOf(graph, target, false));
  std::vector<Result> ofVertex = resultsOf(graph, target, true);
  for (const auto& [field, block] : program.interpolators) ofVertex.push_back({field, block->slot});
  const Lines vertex = program.hasVertexStage
                           ? writeStage(program, "void DescribeVertex(SG_Inputs IN, inout SG_Vertex OUT)", ofVertex)
                           : Lines();

  const std::map<std::string_view, Lines> parts = {
      {"@properties", writeProperties(program)},
      {"@directives", writeDirectives(program)},
      {"@code", join({writeUniforms(program), program.includes, program.functions, vertex, surface})}};
  Translation translation;
  const auto add = [&](std::string_view indent, const Line& line) {
    if (!line.text.empty()) translation.text.append(indent).append(line.text);
    translation.text += '\n';
    translation.origins.push_back(line.origin);
  };
  for (const std::string_view line : target.lines) {
    const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
    const auto part = parts.find(line.substr(indent.size()));
    if (part == parts.end()) {
      add("", {std::string(line)});
    } else {
      for (const Line& own : part->second) add(indent, own);
    }
  }
  return translation;
}

Location locate(const Origin& origin) {
  constexpr std::size_t kLongestQuoted = 200;  // A line of the old format holds a whole node.
  Location location = origin.file->locate(origin.range);
  if (location.sourceLine.size() > kLongestQuoted) location.sourceLine.clear();
  return location;
}

std::string placed(const Origin& origin, const std::string& message) {
  return origin.what.empty() ? message : fmt::format("in {}: {}", plainText(origin.what), message);
}

}  // namespace

Translation translate(const Asset& graph, const Environment& environment, Diagnostics& diagnostics) {
  try {
    return translateOrFail(graph, environment);
  } catch (const Failure& failure) {
    diagnostics.push_back(
        diagnose(Severity::Error, failure.kind, placed(failure.origin, failure.message), locate(failure.origin)));
    return {};
  }
}

void relocate(Diagnostics& diagnostics, std::string_view textPath, const std::vector<Origin>& origins) {
  const auto originAt = [&](const Location& at) {
    const bool isInText = at.file == textPath && at.line - 1 < origins.size();
    return isInText && origins[at.line - 1].file != nullptr ? &origins[at.line - 1] : nullptr;
  };
  for (Diagnostic& diagnostic : diagnostics) {
    for (Note& note : diagnostic.notes) {
      if (const Origin* origin = originAt(note.location)) note = {placed(*origin, note.message), locate(*origin)};
    }
    const Origin* origin = originAt(diagnostic.location);
    if (origin == nullptr) continue;
    diagnostic.notes.insert(diagnostic.notes.begin(), {"in this code", diagnostic.location});
    diagnostic.message = placed(*origin, diagnostic.message);
    diagnostic.location = locate(*origin);
  }
}

}  // namespace shaderlab::graph
