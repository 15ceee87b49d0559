#include "compiler/project/facts.h"

#include <algorithm>

#include "compiler/project/stdlib.h"

namespace shaderlab {
namespace {

using Kind = Question::Kind;

Hash hashOf(const AssetIndex::Materials& materials) {
  Hasher hasher;
  for (const Diagnostic& problem : materials.diagnostics)
    hasher.add(problem.message, problem.location.file, problem.location.line, problem.location.column,
               problem.location.sourceLine);
  return hasher.add(materials.keywords, materials.textures, materials.paths).finish();
}

Hash answer(const Question& question, World& world) {
  switch (question.kind) {
    case Kind::Content: return world.tree.hashOf(question.subject);
    case Kind::Location: return hashText(world.tree.locate(question.subject, question.argument));
    case Kind::Project: return world.projects.around(question.subject).hash();
    case Kind::ShaderName: return hashText(world.assets.findShader(question.subject, question.argument));
    case Kind::Materials: return hashOf(world.assets.materialsOf(question.subject, false));
    case Kind::MaterialsAndTextures: return hashOf(world.assets.materialsOf(question.subject, true));
  }
  return {};
}

}  // namespace

bool stillHold(const Facts& facts, World& world) {
  return std::all_of(facts.begin(), facts.end(),
                     [&](const auto& fact) { return answer(fact.first, world) == fact.second; });
}

void Inquiry::learn(Question question, Hash answer) {
  if (question.subject.starts_with(stdlib::kRoot)) return;  // It changes only with the compiler.
  const std::lock_guard lock(mutex_);
  if (question.kind == Kind::Content && answer != Hash()) files_.insert(question.subject);
  facts_.emplace(std::move(question), answer);
}

const FileTree::Content& Inquiry::content(const std::string& path) {
  const FileTree::Content& content = world_.tree.content(path);
  learn({Kind::Content, path}, content.hash);
  return content;
}

std::string Inquiry::locate(const std::string& folder, const std::string& relative) {
  std::string path = world_.tree.locate(folder, relative);
  learn({Kind::Location, folder, relative}, hashText(path));
  return path;
}

const Project& Inquiry::project(const std::string& folder) {
  const Project& project = world_.projects.around(folder);
  learn({Kind::Project, folder}, project.hash());
  const std::lock_guard lock(mutex_);
  files_.insert(project.settingsFiles.begin(), project.settingsFiles.end());
  return project;
}

std::string Inquiry::findShader(const std::string& referrer, const std::string& name) {
  std::string path = world_.assets.findShader(referrer, name);
  learn({Kind::ShaderName, referrer, name}, hashText(path));
  return path;
}

AssetIndex::Materials Inquiry::materialsOf(const std::string& shader, bool withTextures) {
  AssetIndex::Materials materials = world_.assets.materialsOf(shader, withTextures);
  learn({withTextures ? Kind::MaterialsAndTextures : Kind::Materials, shader}, hashOf(materials));
  const std::lock_guard lock(mutex_);
  files_.insert(materials.paths.begin(), materials.paths.end());
  return materials;
}

void Inquiry::report(Facts& facts, std::set<std::string>& files) const {
  const std::lock_guard lock(mutex_);
  facts.insert(facts_.begin(), facts_.end());
  files.insert(files_.begin(), files_.end());
}

}  // namespace shaderlab
