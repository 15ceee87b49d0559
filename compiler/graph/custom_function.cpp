// A Custom Function node calls a function of an included file, or one that is written round its string.
#include <fmt/core.h>

#include <algorithm>

#include "compiler/graph/function.h"
#include "compiler/graph/pattern.h"

namespace shaderlab::graph {
namespace {

/// Every value is a float here. The precision only says which of a file's functions is meant.
bool isHalf(const Graph& graph, const Node& node) {
  constexpr int kSingle = 1, kHalf = 2;
  const int own = node.settings.number("m_Precision");
  const bool graphIsHalf =
      graph.settings.number("m_GraphPrecision") == kHalf || graph.settings.number("m_ConcretePrecision") == 1;
  return own == kHalf || (own != kSingle && graphIsHalf);
}

/// Both paths are absolute.
std::string relativePath(std::string_view path, std::string folder) {
  std::string climb;
  for (folder += folder.ends_with('/') ? "" : "/"; !path.starts_with(folder) && folder.size() > 1; climb += "../")
    folder.resize(folder.rfind('/', folder.size() - 2) + 1);
  return folder.empty() ? std::string(path) : climb + std::string(path.substr(folder.size()));
}

/// Returns the function's name.
std::string includeFile(Program& program, const Graph& graph, const Node& node, const std::string& name) {
  const Asset asset = program.environment.load(node.asset);
  const Origin origin = originOf(graph, node);
  if (asset.file == nullptr) throw Failure{DiagnosticKind::Include, origin, "cannot read its file: " + asset.problem};
  const std::string path = relativePath(asset.path, program.folder);
  if (plainText(path) != path)
    throw Failure{DiagnosticKind::Include, origin, fmt::format("`#include` cannot name `{}`; rename it", path)};
  const std::string quoted = '"' + path + '"';
  if (std::ranges::none_of(program.includes, [&](const Line& line) { return line.text.ends_with(quoted); })) {
    const bool hasPragmas = node.settings.number("m_FunctionSourceUsePragmas") != 0;
    program.includes.push_back({(hasPragmas ? "#include_with_pragmas " : "#include ") + quoted, origin});
  }
  // A node also inherits its precision along edges. A file with just one of the two says which that came to.
  std::string meant = name + "_float", other = name + "_half";
  if (isHalf(graph, node)) std::swap(meant, other);
  const auto has = [&](const std::string& function) { return asset.file->text.find(function) != std::string::npos; };
  return has(meant) || !has(other) ? meant : other;
}

std::string writeString(Program& program, const Graph& graph, const Node& node, const std::string& name) {
  constexpr std::string_view kPrecision = "$precision";
  const std::string precision = isHalf(graph, node) ? "half" : "float";
  const Origin origin = originOf(graph, node);
  std::string parameters, body(node.settings.text("m_FunctionBody"));
  for (const bool isOutput : {false, true}) {
    for (const Slot& slot : node.slots) {
      if (slot.isOutput != isOutput) continue;
      if (!isName(slot.name))
        throw Failure{DiagnosticKind::Graph, origin, fmt::format("the slot `{}` has no valid name", slot.name)};
      parameters += fmt::format("{}{}{} {}", parameters.empty() ? "" : ", ", isOutput ? "out " : "",
                                slot.isBare ? bareNameOf(slot.value.type) : nameOf(slot.value.type), slot.name);
    }
  }
  std::string& written = program.customFunctions[fmt::format("{}({}){}", name, parameters, body)];
  if (!written.empty()) return written;
  written = program.claim(name + '_' + precision);

  program.functions.push_back({fmt::format("void {}({}) {{", written, parameters), origin});
  std::size_t number = 0;
  for (std::size_t begin = 0; begin < body.size(); ++number) {
    const std::size_t end = std::min(body.find('\n', begin), body.size());
    std::string line = body.substr(begin, end - begin);
    begin = end + 1;
    if (line.ends_with('\r')) line.pop_back();
    for (std::size_t at = 0; (at = line.find(kPrecision, at)) != std::string::npos;)
      line.replace(at, kPrecision.size(), precision);
    const std::uint32_t place = number < node.bodyLines.size() ? node.bodyLines[number] : node.place.begin;
    program.functions.push_back(
        {"    " + line, {graph.file, {place, place}, fmt::format("line {} of {}", number + 1, origin.what)}});
  }
  program.functions.insert(program.functions.end(), {{"}", origin}, {""}});
  return written;
}

}  // namespace

void Function::callCustomFunction(std::size_t index) {
  const Node& node = graph_.nodes[index];
  std::string_view typed = node.settings.text("m_FunctionName");
  const std::string name(take(typed, '\n'));
  if (!isName(name)) fail(node, fmt::format("`{}` is no valid name for a function", name));

  std::string line, arguments;
  for (const bool isOutput : {false, true}) {
    for (std::size_t i = 0; i < node.slots.size(); ++i) {
      const Slot& slot = node.slots[i];
      if (slot.isOutput != isOutput) continue;
      arguments += arguments.empty() ? "" : ", ";
      arguments += isOutput ? declareOutput({index, i}, slot.value.type, line) : input({index, i}).code;
      if (slot.isBare) arguments += slot.value.type == Type::Sampler ? ".samplerstate" : ".tex";
    }
  }
  const bool isString = node.settings.number("m_SourceType") == 1;
  const std::string function = (isString ? writeString : includeFile)(program_, graph_, node, name);
  lines.push_back({fmt::format("{}{}({});", line, function, arguments), originOf(graph_, node)});
}

}  // namespace shaderlab::graph
