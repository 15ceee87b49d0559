#include "tools/cli/inspect_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "compiler/project/paths.h"
#include "compiler/support/thread_pool.h"
#include "compiler/variants/select.h"
#include "tools/cli/inputs.h"

namespace shaderlab::cli {
namespace {

struct ShaderRow {
  std::string path;
  VariantCounts counts;
};

struct SetRow {
  std::string pragma;
  double saved = 0;
  std::size_t shaders = 0;
};

std::vector<SetRow> rankSets(std::span<const ShaderRow> shaders) {
  std::map<std::string, SetRow> byPragma;
  for (const ShaderRow& shader : shaders) {
    for (const auto& [pragma, saved] : shader.counts.bySet) {
      SetRow& row = byPragma[pragma];
      row = {pragma, row.saved + saved, row.shaders + 1};
    }
  }
  std::vector<SetRow> rows;
  rows.reserve(byPragma.size());
  for (auto& [pragma, row] : byPragma) rows.push_back(std::move(row));
  std::ranges::stable_sort(rows, std::greater(), &SetRow::saved);
  return rows;
}

std::string asText(std::span<const ShaderRow> shaders, std::span<const SetRow> sets) {
  constexpr std::string_view kRow = "{:>12}  {:>16}  {}\n";
  std::string text = fmt::format(kRow, "To build", "Declared", "Shader");
  double total = 0;
  for (const auto& [path, counts] : shaders) {
    text += fmt::format(kRow, formatCount(counts.toBuild), formatCount(counts.declared), path);
    total += counts.toBuild;
  }
  text += fmt::format(kRow, formatCount(total), "", "in all");
  if (!sets.empty()) text += '\n' + fmt::format(kRow, "Adds", "Shaders", "Keyword set");
  for (const SetRow& set : sets) text += fmt::format(kRow, formatCount(set.saved), set.shaders, set.pragma);
  return text;
}

std::string asJson(std::span<const ShaderRow> shaders, std::span<const SetRow> sets) {
  using Json = nlohmann::ordered_json;
  Json all = {{"shaders", Json::array()}, {"keywordSets", Json::array()}};
  for (const auto& [path, counts] : shaders)
    all["shaders"].push_back({{"file", path}, {"toBuild", counts.toBuild}, {"declared", counts.declared}});
  for (const SetRow& set : sets)
    all["keywordSets"].push_back({{"pragma", set.pragma}, {"adds", set.saved}, {"shaders", set.shaders}});
  return all.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

Inspection inspectFolder(const std::string& folder, View view, const Options& options) {
  const std::vector<std::string> paths = findInputs({&folder, 1}, options);
  const char* problem = view > View::Json ? "a folder has only `summary` and `json` to show; name one shader"
                        : paths.empty()   ? "there is no shader here"
                                          : nullptr;
  if (problem != nullptr) return {"", {diagnose(Severity::Error, DiagnosticKind::Input, problem, {folder})}};
  const Compiler compiler(options);
  compiler.addInputs(paths);
  if (Diagnostics errors = compiler.findUnmatchedOptions(paths); !errors.empty()) return {"", std::move(errors)};

  const std::size_t prefix = childOf(diskFiles()->absolute(folder), "").size();
  std::vector<ShaderRow> shaders(paths.size());
  ThreadPool(options.threads, options.onThreadStart).forEach(paths.size(), [&](std::size_t i) {
    shaders[i] = {paths[i].substr(prefix), compiler.countVariants(paths[i])};
  });
  Inspection inspection;
  for (ShaderRow& shader : shaders)
    std::ranges::move(shader.counts.diagnostics, std::back_inserter(inspection.diagnostics));
  std::ranges::stable_sort(shaders, std::greater(), [](const ShaderRow& row) { return row.counts.toBuild; });
  inspection.text = (view == View::Json ? asJson : asText)(shaders, rankSets(shaders));
  return inspection;
}

}  // namespace shaderlab::cli
