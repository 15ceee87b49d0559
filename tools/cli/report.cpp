// Diagnostics as JSON, and as SARIF 2.1.0.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "compiler/preprocess/token.h"
#include "runtime/package/files.h"
#include "tools/cli/print.h"

namespace shaderlab::cli {
namespace {

using Json = nlohmann::ordered_json;

const char* levelOf(const Diagnostic& diagnostic) {
  return diagnostic.severity == Severity::Error ? "error" : "warning";
}

Json regionOf(const Location& at) {
  return {{"startLine", at.startLine},
          {"startColumn", at.startColumn},
          {"endLine", at.endLine},
          {"endColumn", at.endColumn}};
}

Json plainEntry(const std::string& message, const Location& at) {
  return {{"message", message}, {"file", at.file}, {"line", at.line}, {"column", at.column}, {"range", regionOf(at)}};
}

Json plainReport(const Diagnostics& diagnostics) {
  Json entries = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    Json entry = {{"severity", levelOf(diagnostic)}, {"code", diagnostic.code}};
    entry.update(plainEntry(diagnostic.message, diagnostic.location));
    entry["notes"] = Json::array();
    for (const Note& note : diagnostic.notes) entry["notes"].push_back(plainEntry(note.message, note.location));
    entries.push_back(std::move(entry));
  }
  return {{"diagnostics", std::move(entries)}};
}

std::string uriOf(const std::string& path) {
  const std::size_t drive = startsWithDrive(path) ? 2 : 0;
  std::string uri = path.starts_with("//") ? "file:" : path.starts_with('/') ? "file://" : "";
  if (drive != 0) uri = "file:///" + path.substr(0, drive);
  for (const char c : path.substr(drive)) {
    uri += continuesWord(c) || c == '/' || c == '.' || c == '-' ? std::string(1, c)
                                                                : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// In SARIF's messages, brackets make links and braces placeholders.
Json sarifMessage(const std::string& message) {
  std::string text;
  for (const char c : message) {
    if (c == '[' || c == ']' || c == '\\') text += '\\';
    text.append(c == '{' || c == '}' ? 2 : 1, c);
  }
  return {{"text", text}};
}

Json sarifLocation(const Location& at) {
  Json location = Json::object();
  if (!at.file.empty()) location["physicalLocation"]["artifactLocation"]["uri"] = uriOf(at.file);
  if (at.line != 0) location["physicalLocation"]["region"] = regionOf(at);
  return location;
}

Json sarifReport(const Diagnostics& diagnostics) {
  Json results = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    Json result = {
        {"ruleId", diagnostic.code}, {"level", levelOf(diagnostic)}, {"message", sarifMessage(diagnostic.message)}};
    result["locations"].push_back(sarifLocation(diagnostic.location));
    for (const Note& note : diagnostic.notes) {
      Json related = sarifLocation(note.location);
      related["id"] = &note - diagnostic.notes.data();
      related["message"] = sarifMessage(note.message);
      result["relatedLocations"].push_back(std::move(related));
    }
    results.push_back(std::move(result));
  }
  Json run = {{"columnKind", "unicodeCodePoints"}, {"results", std::move(results)}};
  run["tool"]["driver"] = {{"name", "shaderlabc"}, {"version", SHADERLAB_VERSION}};
  return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
          {"version", "2.1.0"},
          {"runs", Json::array({std::move(run)})}};
}

}  // namespace

std::string formatReport(const Diagnostics& diagnostics, Format format) {
  return (format == Format::Sarif ? sarifReport(diagnostics) : plainReport(diagnostics))
             .dump(2, ' ', true, Json::error_handler_t::replace) +
         '\n';
}

}  // namespace shaderlab::cli
