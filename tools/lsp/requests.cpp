#include "tools/lsp/requests.h"

namespace shaderlab::lsp {
namespace {

template <class Values, class Encode>
Json encodeEach(const Values& values, Encode encodeOne) {
  Json all = Json::array();
  for (const auto& value : values) all.push_back(encodeOne(value));
  return all;
}

}  // namespace

std::optional<Json> Requests::answer(std::string_view method, const Json& parameters) {
  if (method == "completionItem/resolve") return resolve(parameters);
  if (!parameters.contains("textDocument")) return std::nullopt;
  const std::string path = uris_.pathOf(parameters["textDocument"].at("uri"));
  if (method == "shaderlab/keywords") return Json(session_.keywords(path));
  constexpr std::string_view kPrefix = "textDocument/";
  if (!method.starts_with(kPrefix)) return std::nullopt;
  method.remove_prefix(kPrefix.size());
  return parameters.contains("position") ? answerAt(method, path, parameters)
                                         : answerOfDocument(method, path, parameters);
}

Json Requests::resolve(Json item) {
  const std::string label = item.at("label");
  const bool isMember = item.value("kind", 0) == 5;
  if (const auto found = isMember ? std::nullopt : session_.describe(completedPath_, completedAt_, label))
    item["documentation"] = encode(*found);
  return item;
}

Json Requests::rename(const std::string& path, editor::Position position, const std::string& newName) {
  Json changes = Json::object();
  for (const auto& [file, edit] : session_.rename(path, position, newName))
    changes[uris_.uriOf(file)].push_back(encode(edit));
  return {{"changes", std::move(changes)}};
}

std::optional<Json> Requests::answerAt(std::string_view method, const std::string& path, const Json& parameters) {
  const editor::Position position = parameters["position"];
  if (method == "completion") return encode(session_.complete(completedPath_ = path, completedAt_ = position));
  if (method == "signatureHelp") {
    const std::optional<editor::SignatureHelp> help = session_.signatureHelp(path, position);
    return help ? encode(*help) : Json();
  }
  if (method == "hover") {
    const std::optional<editor::Hover> hover = session_.hover(path, position);
    return hover ? Json{{"contents", encode(hover->description)}, {"range", hover->range}} : Json();
  }
  if (method == "definition")
    return encodeEach(session_.definitions(path, position),
                      [&](const editor::Place& place) { return encode(place, uris_); });
  if (method == "references") {
    std::vector<editor::Reference> found = session_.references(path, position, true);
    if (!parameters.value("/context/includeDeclaration"_json_pointer, true))
      std::erase_if(found, std::mem_fn(&editor::Reference::declares));
    return encodeEach(found, [&](const editor::Reference& reference) { return encode(reference.place, uris_); });
  }
  if (method == "documentHighlight") {
    std::vector<editor::Reference> found = session_.references(path, position, false);
    std::erase_if(found, [&](const editor::Reference& reference) { return reference.place.path != path; });
    return encodeEach(found, [](const editor::Reference& reference) { return Json{{"range", reference.place.range}}; });
  }
  if (method == "prepareRename") return Json(session_.renamable(path, position));
  if (method == "rename") return rename(path, position, parameters.at("newName"));
  return std::nullopt;
}

std::optional<Json> Requests::answerOfDocument(std::string_view method, const std::string& path,
                                               const Json& parameters) {
  if (method == "documentSymbol")
    return encodeEach(session_.outline(path), [](const editor::OutlineEntry& entry) { return encode(entry); });
  if (method == "semanticTokens/full") return encode(session_.highlights(path));
  if (method == "semanticTokens/range")
    return encode(session_.highlights(path, parameters.at("range").get<editor::Range>()));
  if (method == "diagnostic") {
    const auto encodeOne = [&](const editor::Problem& problem) { return encode(problem, uris_); };
    return Json{{"kind", "full"}, {"items", encodeEach(session_.problems(path), encodeOne)}};
  }
  if (method != "codeAction") return std::nullopt;
  return encodeEach(session_.fixes(path, parameters.at("range")), [&](const editor::Fix& fix) {
    Json action = {{"title", fix.title}, {"kind", "quickfix"}, {"isPreferred", fix.isPreferred}};
    action["diagnostics"].push_back(encode(fix.problem, uris_));
    action["edit"]["changes"][uris_.uriOf(path)].push_back(encode(fix.edit));
    return action;
  });
}

}  // namespace shaderlab::lsp
