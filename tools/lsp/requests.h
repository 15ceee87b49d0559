// The requests about a document, each answered by the session.
#pragma once

#include "compiler/editor/session.h"
#include "tools/lsp/encoding.h"

namespace shaderlab::lsp {

class Requests {
 public:
  Requests(editor::Session& session, const Uris& uris) : session_(session), uris_(uris) {}

  /// Nothing for a method that it does not know. Throws an `Error` for a refusal, and JSON's for wrong parameters.
  std::optional<Json> answer(std::string_view method, const Json& parameters);

 private:
  Json resolve(Json item);
  Json rename(const std::string& path, editor::Position position, const std::string& newName);
  std::optional<Json> answerAt(std::string_view method, const std::string& path, const Json& parameters);
  std::optional<Json> answerOfDocument(std::string_view method, const std::string& path, const Json& parameters);

  editor::Session& session_;
  const Uris& uris_;
  std::string completedPath_;
  editor::Position completedAt_;
};

}  // namespace shaderlab::lsp
