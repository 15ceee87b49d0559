#include "tools/lsp/encoding.h"

#include <algorithm>

namespace shaderlab::lsp {
namespace {

using editor::Kind;

/// The protocol's names and numbers for a `Kind`.
struct KindCodes {
  std::string_view token;
  int completion = 0;
  int symbol = 0;
};

/// In the order of `Kind`.
constexpr KindCodes kKinds[] = {
    {"variable", 1, 13},     // Unknown
    {"variable", 6, 13},     // Local
    {"parameter", 6, 13},    // Parameter
    {"variable", 21, 14},    // Static
    {"variable", 6, 13},     // Uniform
    {"property", 5, 8},      // Field
    {"function", 3, 12},     // Function
    {"type", 22, 23},        // Type
    {"macro", 21, 14},       // Macro
    {"enumMember", 20, 22},  // ShaderKeyword
    {"function", 3, 12},     // Intrinsic
    {"property", 5, 8},      // Swizzle
    {"variable", 14, 20},    // Word
    {"enumMember", 20, 22},  // Value
    {"variable", 10, 7},     // Property
    {"type", 9, 3},          // Block
    {"variable", 17, 1},     // File
    {"variable", 19, 4},     // Folder
};
static_assert(std::size(kKinds) == static_cast<std::size_t>(Kind::Folder) + 1);

constexpr std::array<std::string_view, 7> kTokenTypes = {"variable", "parameter", "property",  "function",
                                                         "type",     "macro",     "enumMember"};
constexpr std::array<std::string_view, 2> kTokenModifiers = {"readonly", "defaultLibrary"};

const KindCodes& codesOf(Kind kind) { return kKinds[static_cast<std::size_t>(kind)]; }

/// A comment is the user's text, so nothing in it but a pair of backticks on one line is markup.
std::string asMarkdown(std::string_view text) {
  std::string markdown;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t close = text[i] == '`' ? text.find_first_of("`\n", i + 1) : std::string_view::npos;
    if (close != std::string_view::npos && text[close] == '`' && close > i + 1 && !markdown.ends_with('`')) {
      markdown += text.substr(i, close + 1 - i);
      i = close;
      continue;
    }
    if (std::string_view("\\`*_[]<>#|~&=").find(text[i]) != std::string_view::npos) markdown += '\\';
    markdown += text[i];
  }
  return markdown;
}

Json markup(std::string markdown) { return {{"kind", "markdown"}, {"value", std::move(markdown)}}; }

}  // namespace

Json capabilities() {
  Json all = Json::parse(R"json({
    "positionEncoding": "utf-16",
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "completionProvider": {"triggerCharacters": [".", "#", "\"", "/", "["], "resolveProvider": true},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "documentSymbolProvider": true,
    "renameProvider": {"prepareProvider": true},
    "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    "semanticTokensProvider": {"full": true, "range": true}
  })json");
  all["semanticTokensProvider"]["legend"] = {{"tokenTypes", kTokenTypes}, {"tokenModifiers", kTokenModifiers}};
  return all;
}

Json encode(const editor::Place& place, const Uris& uris) {
  return {{"uri", uris.uriOf(place.path)}, {"range", place.range}};
}

Json encode(const editor::Problem& problem, const Uris& uris) {
  Json related = Json::array();
  std::string message = problem.message;
  for (const auto& [remark, place] : problem.remarks) {
    if (place) related.push_back({{"message", remark}, {"location", encode(*place, uris)}});
    if (!place) message += '\n' + remark;
  }
  return {{"range", problem.range},        {"severity", problem.severity == Severity::Error ? 1 : 2},
          {"code", problem.code},          {"source", "shaderlabc"},
          {"message", std::move(message)}, {"relatedInformation", std::move(related)}};
}

Json encode(const editor::Edit& edit) { return {{"range", edit.range}, {"newText", edit.text}}; }

Json encode(const editor::Description& description) {
  std::string code = description.code;
  std::ranges::replace(code, '`', '\'');
  return markup("```hlsl\n" + code + "\n```" +
                (description.comment.empty() ? "" : "\n\n" + asMarkdown(description.comment)));
}

Json encode(const editor::SignatureHelp& help) {
  Json signatures = Json::array();
  for (const editor::Signature& signature : help.signatures) {
    std::string label = signature.head + '(';
    Json parameters = Json::array();
    for (const std::string& parameter : signature.parameters) {
      if (!parameters.empty()) label += ", ";
      parameters.push_back({{"label", {label.size(), label.size() + parameter.size()}}});
      label += parameter;
    }
    signatures.push_back({{"label", label + ')'},
                          {"parameters", std::move(parameters)},
                          {"documentation", markup(asMarkdown(signature.comment))}});
  }
  return {{"signatures", std::move(signatures)}, {"activeSignature", help.active}, {"activeParameter", help.argument}};
}

Json encode(const editor::OutlineEntry& entry) {
  Json children = Json::array();
  for (const editor::OutlineEntry& child : entry.children) children.push_back(encode(child));
  return {{"name", entry.name},   {"detail", entry.detail},       {"kind", codesOf(entry.kind).symbol},
          {"range", entry.whole}, {"selectionRange", entry.head}, {"children", std::move(children)}};
}

Json encode(std::span<const editor::Completion> completions) {
  Json items = Json::array();
  for (const editor::Completion& completion : completions) {
    Json& item = items.emplace_back();
    item["label"] = completion.label;
    item["kind"] = codesOf(completion.kind).completion;
    if (!completion.detail.empty()) item["detail"] = completion.detail;
  }
  return items;
}

Json encode(std::span<const editor::Highlight> highlights) {
  std::vector<std::uint32_t> data;
  editor::Position last;
  for (const auto& [start, length, kind, isLibrary] : highlights) {
    const auto type =
        static_cast<std::uint32_t>(std::ranges::find(kTokenTypes, codesOf(kind).token) - kTokenTypes.begin());
    const std::uint32_t modifiers = (kind == Kind::Uniform || kind == Kind::Property ? 1 : 0) | (isLibrary ? 2 : 0);
    data.insert(data.end(), {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
                             length, type, modifiers});
    last = start;
  }
  return {{"data", data}};
}

}  // namespace shaderlab::lsp
