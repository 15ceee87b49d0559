// Everything that a result depends on outside the options, as questions that can be asked again.
#pragma once

#include <set>
#include <tuple>

#include "compiler/project/assets.h"

namespace shaderlab {

/// The files, projects and assets of one compiler.
struct World {
  explicit World(const Options& options)
      : tree(options, sources), projects(options, tree), assets(options, tree, projects) {}

  Sources sources;
  FileTree tree;
  Projects projects;
  AssetIndex assets;
};

struct Question {
  enum class Kind : std::uint8_t { Content, Location, Project, ShaderName, Materials, MaterialsAndTextures };
  Kind kind = Kind::Content;
  std::string subject;
  std::string argument;

  bool operator<(const Question& other) const {
    return std::tie(kind, subject, argument) < std::tie(other.kind, other.subject, other.argument);
  }
};

/// Questions, with hashes of their answers.
struct Facts : std::map<Question, Hash> {};

/// Whether every question still has its answer. A world remembers what it has read, so it must be a new one.
bool stillHold(const Facts& facts, World& world);

/// Asks the world, and remembers the questions. Safe on any thread.
class Inquiry {
 public:
  explicit Inquiry(World& world) : world_(world) {}

  const FileTree::Content& content(const std::string& path);
  std::string locate(const std::string& folder, const std::string& relative);
  const Project& project(const std::string& folder);
  std::string findShader(const std::string& referrer, const std::string& name);
  AssetIndex::Materials materialsOf(const std::string& shader, bool withTextures);

  /// Adds what it has learnt so far, and the files that it has read.
  void report(Facts& facts, std::set<std::string>& files) const;

 private:
  void learn(Question question, Hash answer);

  World& world_;
  mutable std::mutex mutex_;
  Facts facts_;
  std::set<std::string> files_;
};

}  // namespace shaderlab
