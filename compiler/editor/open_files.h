// The files as an editor has them: its own text where a file is open, and the saved one elsewhere.
#pragma once

#include "shaderlab/options.h"

namespace shaderlab::editor {

class OpenFiles final : public FileSystem {
 public:
  explicit OpenFiles(std::shared_ptr<const FileSystem> saved) : saved_(std::move(saved)) {}

  std::optional<std::string> read(const std::string& path) const override;
  std::optional<std::string> readStart(const std::string& path, std::size_t size) const override;
  std::vector<Entry> list(const std::string& folder) const override;
  std::string absolute(const std::string& path) const override { return saved_->absolute(path); }
  std::string real(const std::string& path) const override { return saved_->real(path); }

  std::map<std::string, std::string> texts;  ///< By absolute path.

 private:
  std::shared_ptr<const FileSystem> saved_;
};

}  // namespace shaderlab::editor
