#include "tools/lsp/uris.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "compiler/cache/build_id.h"
#include "compiler/preprocess/token.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"
#include "runtime/ascii.h"
#include "runtime/package/files.h"
#include "shaderlab/package.h"

namespace shaderlab::lsp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFileScheme = "file://";

std::string decoded(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool isEscape =
        text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    bytes += isEscape ? static_cast<char>(byte) : text[i];
    i += isEscape ? 2 : 0;
  }
  return bytes;
}

std::string encoded(std::string_view path) {
  std::string uri(kFileScheme);
  if (path.starts_with("//"))
    path.remove_prefix(2);  // A share's host.
  else if (!path.starts_with('/'))
    uri += '/';
  for (const char c : path) {
    const bool isPlain = continuesWord(c) || std::string_view("/.-~:").find(c) != std::string_view::npos;
    uri += isPlain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

}  // namespace

Uris::Uris(const Options& options) : files_(options.files ? options.files : diskFiles()) {
  std::error_code ignored;
  const std::string folder = options.cacheFolder.empty()
                                 ? childOf(utf8Path(fs::temp_directory_path(ignored)), "shaderlabc")
                                 : options.cacheFolder;
  headerFolder_ = files_->absolute(childOf(folder, fmt::format("stdlib-{}", buildId().substr(0, 16))));
}

std::string Uris::pathOf(const std::string& uri) const {
  if (!uri.starts_with(kFileScheme)) {
    std::string name = uri;
    std::ranges::replace_if(
        name, [](char c) { return !continuesWord(c) && c != '.'; }, '-');
    return files_->absolute(nativePath(name).has_extension() ? name : name + ".shader");
  }
  std::string path = decoded(std::string_view(uri).substr(kFileScheme.size()));
  if (path.starts_with("localhost/")) path.erase(0, path.find('/'));
  if (!path.starts_with('/')) path.insert(0, "//");
#ifdef _WIN32
  if (path.size() > 2 && path[2] == ':') path = upperCase(path[1]) + path.substr(2);
#endif
  return files_->absolute(path);
}

std::string Uris::uriOf(const std::string& path) const {
  if (const auto open = spellings.find(path); open != spellings.end()) return open->second;
  const stdlib::File* header =
      isInside(path, stdlib::kRoot) ? stdlib::find(std::string_view(path).substr(stdlib::kRoot.size() + 1)) : nullptr;
  if (header == nullptr) return encoded(path);
  const std::string copy = childOf(headerFolder_, header->path);
  try {
    if (!disk::exists(copy)) {
      writeFileAtomically(copy, header->text);
      disk::makeReadOnly(copy);
    }
  } catch (const Error&) {
    // The editor will say that it cannot open the copy, if the user goes there.
  }
  return encoded(copy);
}

bool Uris::isEmbedded(const std::string& path) const { return isInside(path, headerFolder_); }

}  // namespace shaderlab::lsp
