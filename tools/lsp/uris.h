// Between an editor's URIs and the compiler's paths.
#pragma once

#include <map>
#include <string>

#include "shaderlab/options.h"

namespace shaderlab::lsp {

class Uris {
 public:
  explicit Uris(const Options& options);

  /// A document that is no file gets a path in the working folder.
  std::string pathOf(const std::string& uri) const;
  /// An embedded header is first written out, read-only, so that any editor can open it.
  std::string uriOf(const std::string& path) const;
  /// Whether it is such a copy.
  bool isEmbedded(const std::string& path) const;

  /// The editor's own spelling of each open document, by path.
  std::map<std::string, std::string> spellings;

 private:
  std::shared_ptr<const FileSystem> files_;
  std::string headerFolder_;
};

}  // namespace shaderlab::lsp
