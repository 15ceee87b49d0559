#include "compiler/project/queries.h"

#include <algorithm>

#include "compiler/project/stdlib.h"
#include "compiler/support/limits.h"

namespace shaderlab {
namespace {

using Kind = Query::Kind;

Hash hashOf(const MaterialUsage& usage) {
  return Hasher().add(hashOf(usage.diagnostics), usage.keywords, usage.textures, usage.paths).finish();
}

Hash hashOf(const MaterialFile& file) { return Hasher().add(hashOf(file.diagnostics), file.files).finish(); }

Hash answer(const Query& query, AssetDatabase& database) {
  const auto& [kind, subject, argument] = query;
  switch (kind) {
    case Kind::Content: return database.tree.hashOf(subject);
    case Kind::Location: return hashText(database.tree.locate(subject, argument));
    case Kind::Project: return database.projects.around(subject).hash();
    case Kind::ShaderName: return hashText(database.shaders.find(subject, argument));
    case Kind::Guid: return hashText(database.guids.find(subject, argument));
    case Kind::MaterialFile: return hashOf(database.materials.read(subject, MaterialDetail::Values));
    case Kind::Usage:
    case Kind::UsageAndTextures:
      return hashOf(database.materials.usageOf(argument, subject, kind == Kind::UsageAndTextures));
  }
  return {};
}

}  // namespace

bool isCurrent(const QueryLog& log, AssetDatabase& database) {
  return std::all_of(log.begin(), log.end(),
                     [&](const auto& entry) { return answer(entry.first, database) == entry.second; });
}

void DependencyTracker::record(Query query, Hash answer, std::span<const std::string> files) {
  if (query.subject.starts_with(stdlib::kRoot)) return;  // It changes only with the compiler.
  const std::lock_guard lock(mutex_);
  if (query.kind == Kind::Content && answer != Hash()) files_.insert(query.subject);
  files_.insert(files.begin(), files.end());
  log_.emplace(std::move(query), answer);
}

const Texts::Content& DependencyTracker::content(Texts& texts, const std::string& path) {
  const Texts::Content& content = texts.content(path);
  record({Kind::Content, path}, content.hash);
  return content;
}

std::optional<std::string> DependencyTracker::readAsset(const std::string& path) {
  std::optional<std::string> bytes = database_.tree.readAsset(path);
  // The query, when it is made again, reads no further than this.
  record({Kind::Content, path}, bytes ? hashText(std::string_view(*bytes).substr(0, limits::kFileBytes + 1)) : Hash());
  return bytes;
}

std::string DependencyTracker::locate(const std::string& folder, const std::string& relative) {
  std::string path = database_.tree.locate(folder, relative);
  record({Kind::Location, folder, relative}, hashText(path));
  return path;
}

const Project& DependencyTracker::project(const std::string& folder) {
  const Project& project = database_.projects.around(folder);
  record({Kind::Project, folder}, project.hash(), project.settingsFiles);
  return project;
}

std::string DependencyTracker::findShader(const std::string& referrer, const std::string& name) {
  std::string path = database_.shaders.find(referrer, name);
  record({Kind::ShaderName, referrer, name}, hashText(path));
  return path;
}

std::string DependencyTracker::findAsset(const std::string& folder, const std::string& guid) {
  std::string path = database_.guids.find(folder, guid);
  record({Kind::Guid, folder, guid}, hashText(path), std::vector(path.empty() ? 0 : 1, path + ".meta"));
  return path;
}

MaterialFile DependencyTracker::readMaterials(const std::string& path) {
  MaterialFile file = database_.materials.read(path, MaterialDetail::Values);
  std::vector<std::string> paths;
  for (const auto& [read, hash] : file.files) {
    if (hash != Hash()) paths.push_back(read);
  }
  record({Kind::MaterialFile, path}, hashOf(file), paths);
  return file;
}

MaterialUsage DependencyTracker::usageOf(const std::string& shader, const std::string& folder, bool withTextures) {
  MaterialUsage usage = database_.materials.usageOf(shader, folder, withTextures);
  record({withTextures ? Kind::UsageAndTextures : Kind::Usage, folder, shader}, hashOf(usage), usage.paths);
  return usage;
}

void DependencyTracker::report(QueryLog& log, std::set<std::string>& files) const {
  const std::lock_guard lock(mutex_);
  log.insert(log_.begin(), log_.end());
  files.insert(files_.begin(), files_.end());
}

}  // namespace shaderlab
