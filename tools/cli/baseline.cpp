#include "tools/cli/baseline.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "runtime/ascii.h"
#include "runtime/package/files.h"
#include "shaderlab/options.h"
#include "shaderlab/package.h"
#include "tools/cli/print.h"

namespace shaderlab::cli {

using Json = nlohmann::ordered_json;

Baseline::Baseline(std::string path, bool update)
    : path_(std::move(path)), isRecording_(update || !disk::exists(path_)) {
  if (isRecording_) return;
  try {
    const Json file = Json::parse(readFile(path_));
    for (const Json& entry : file.at("known"))
      counts_[{entry.at("file"), entry.at("code"), entry.at("message"), entry.at("source")}] = entry.at("count");
  } catch (const std::exception&) {
    throw BaselineError("cannot read this as a baseline; write it again with `--update-baseline`");
  }
}

Baseline::Entry Baseline::entryOf(const Diagnostic& diagnostic) const {
  const auto absolute = [](const std::string& path) { return nativePath(diskFiles()->absolute(path)); };
  std::string file = diagnostic.location.file;
  if (!file.starts_with('<')) file = utf8Path(absolute(file).lexically_proximate(absolute(path_).parent_path()));
  // A hint changes as other names come and go.
  const std::string message = diagnostic.message.substr(0, diagnostic.message.find("; "));
  return {printable(file), diagnostic.code, printable(message), std::string(trimmed(diagnostic.location.sourceLine))};
}

void Baseline::filter(Diagnostics& diagnostics) {
  const std::lock_guard lock(mutex_);
  std::map<Entry, std::size_t> seen;
  dropped_ += std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    if (diagnostic.kind == DiagnosticKind::Input && diagnostic.location.line == 0) return false;
    const Entry entry = entryOf(diagnostic);
    const std::size_t count = ++seen[entry];
    if (isRecording_) counts_[entry] = std::max(counts_[entry], count);
    const auto known = counts_.find(entry);
    return known != counts_.end() && count <= known->second;
  });
}

std::string Baseline::finish() const {
  if (!isRecording_) return fmt::format("; {} in the baseline", dropped_);
  Json known = Json::array();
  for (const auto& [entry, count] : counts_) {
    const auto& [file, code, message, source] = entry;
    known.push_back({{"file", file}, {"code", code}, {"message", message}, {"source", source}, {"count", count}});
  }
  try {
    writeFileAtomically(path_, Json{{"known", known}}.dump(2) + '\n');
  } catch (const Error& error) {
    throw BaselineError(error.what());
  }
  return fmt::format("; {} recorded in {}", dropped_, printable(path_));
}

}  // namespace shaderlab::cli
