// The files as one compiler sees them: each is hashed, and each folder listed, at most once.
#pragma once

#include "compiler/support/hash.h"
#include "compiler/support/memo.h"
#include "shaderlab/options.h"

namespace shaderlab {

inline constexpr std::size_t kMaxAssetBytes = std::size_t{1} << 30;

/// Takes absolute paths, and those of the stdlib. Safe on any thread.
class FileTree {
 public:
  explicit FileTree(const Options& options);

  /// Of its bytes; zero where there are none.
  Hash hashOf(const std::string& path);

  /// The bytes of a scene or an image, which may be larger than a source file: up to one past `kMaxAssetBytes`.
  std::optional<std::string> readAsset(const std::string& path) const {
    return files_->readStart(path, kMaxAssetBytes + 1);
  }

  /// Sorted by name.
  const std::vector<FileSystem::Entry>& list(const std::string& folder);

  /// The names of the `.cginc` and `.hlsl` files among them.
  const std::vector<std::string_view>& headersIn(const std::string& folder);

  /// The path of the file that `relative` names from `folder`, whatever its case and slashes; else empty.
  std::string locate(std::string folder, std::string_view relative);

  /// Adds the files with one of the extensions that Unity would import from a folder and those in it, in order.
  void walk(const std::string& folder, std::initializer_list<std::string_view> extensions,
            std::vector<std::string>& paths);

  /// The path as messages show it: from the current folder where it is inside that.
  std::string shown(const std::string& path) const;

  const FileSystem& files() const { return *files_; }

 private:
  /// The one with exactly that name, or else one in another case.
  const FileSystem::Entry* find(const std::string& folder, std::string_view name);

  std::shared_ptr<const FileSystem> files_;
  std::string currentFolder_;
  Memo<std::string, Hash> hashes_;
  Memo<std::string, std::vector<FileSystem::Entry>> listings_;
  Memo<std::string, std::unordered_map<std::string, const FileSystem::Entry*>> lowerCaseListings_;
  Memo<std::string, std::vector<std::string_view>> headers_;
};

}  // namespace shaderlab
