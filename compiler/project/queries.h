// Everything that a result depends on outside the options, as queries that can be made again.
#pragma once

#include <set>
#include <tuple>

#include "compiler/project/database.h"
#include "compiler/project/texts.h"

namespace shaderlab {

struct Query {
  enum class Kind : std::uint8_t {
    Content,
    Location,
    Project,
    ShaderName,
    Guid,
    MaterialFile,
    Usage,
    UsageAndTextures
  };
  Kind kind = Kind::Content;
  std::string subject;
  std::string argument;

  bool operator<(const Query& other) const {
    return std::tie(kind, subject, argument) < std::tie(other.kind, other.subject, other.argument);
  }
};

/// Queries, with hashes of their answers.
struct QueryLog : std::map<Query, Hash> {};

/// Whether every query still has its answer. The database must be a new one.
bool isCurrent(const QueryLog& log, AssetDatabase& database);

/// Queries a database, and logs what it asked. Safe on any thread.
class DependencyTracker {
 public:
  explicit DependencyTracker(AssetDatabase& database) : database_(database) {}

  const Texts::Content& content(Texts& texts, const std::string& path);
  /// The bytes of an asset, which are not kept.
  std::optional<std::string> readAsset(const std::string& path);
  std::string locate(const std::string& folder, const std::string& relative);
  const Project& project(const std::string& folder);
  std::string findShader(const std::string& referrer, const std::string& name);
  std::string findAsset(const std::string& folder, const std::string& guid);
  MaterialFile readMaterials(const std::string& path);
  MaterialUsage usageOf(const std::string& shader, const std::string& folder, bool withTextures);

  /// Adds its queries so far, and the files that it has read.
  void report(QueryLog& log, std::set<std::string>& files) const;

 private:
  void record(Query query, Hash answer, std::span<const std::string> files = {});

  AssetDatabase& database_;
  mutable std::mutex mutex_;
  QueryLog log_;
  std::set<std::string> files_;
};

}  // namespace shaderlab
