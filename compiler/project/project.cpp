#include "compiler/project/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {
namespace {

/// What follows a key in one of Unity's settings files; empty where the key is not there.
std::string_view valueAfter(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return at == std::string_view::npos ? "" : text.substr(at + key.size());
}

/// `2021.3.15f1` is 202139, `5.6.1` is 561, and `6000.0.2` is 60000002.
std::optional<std::uint32_t> encodeVersion(std::string_view text) {
  std::array<std::uint32_t, 3> parts = {};
  const char* at = text.data();
  for (std::uint32_t& part : parts) {
    const auto [end, error] = std::from_chars(at, text.data() + text.size(), part);
    if (error != std::errc()) return std::nullopt;
    at = std::min(end + 1, text.data() + text.size());
  }
  const auto [year, minor, patch] = parts;
  return year >= 6000 ? 60000000 + (year - 6000) * 1000000 + minor * 10000 + patch
                      : year * 100 + minor * 10 + std::min(patch, 9U);
}

std::string readSettings(const FileSystem& files, const std::string& path, Project& project) {
  std::optional<std::string> bytes = files.read(path);
  if (!bytes) return {};
  project.settingsFiles.push_back(path);
  return std::move(*bytes);
}

/// An object, which is empty where the file is missing or damaged.
nlohmann::json readObject(const FileSystem& files, const std::string& path, Project& project) {
  const std::string text = decode(readSettings(files, path, project));
  if (text.empty()) return nlohmann::json::object();
  nlohmann::json json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_object()) return json;
  project.damagedFile = path;
  return nlohmann::json::object();
}

struct Description {
  std::string name;
  std::string version;
};

Description describePackage(const FileSystem& files, const std::string& folder, Project& project) {
  nlohmann::json json = readObject(files, childOf(folder, "package.json"), project);
  const auto text = [&](const char* key) { return json[key].is_string() ? json[key].get<std::string>() : ""; };
  return {text("name"), text("version")};
}

}  // namespace

std::string Project::unityVersionText() const {
  if (unityVersion < 60000000)
    return fmt::format("{}.{}.{}", unityVersion / 100, unityVersion / 10 % 10, unityVersion % 10);
  return fmt::format("{}.{}.{}", 5940 + unityVersion / 1000000, unityVersion / 10000 % 100, unityVersion % 10000);
}

Hash Project::hash() const {
  Hasher hasher;
  for (const auto& [name, package] : packages) hasher.add(name, package.folder, package.version);
  return hasher.add(root, enclosingPackage, colorSpace, unityVersion, settingsFiles, damagedFile).finish();
}

bool Projects::addPackage(const std::string& folder, Project& project) {
  Description description = describePackage(tree_.files(), folder, project);
  if (description.name.empty()) return false;
  project.packages[description.name] = {folder, std::move(description.version)};
  return true;
}

void Projects::addPackagesIn(const std::string& folder, Project& project) {
  for (const FileSystem::Entry& entry : tree_.list(folder)) {
    if (entry.isFolder) addPackage(childOf(folder, entry.name), project);
  }
}

void Projects::readProject(const std::string& root, Project& project) {
  project = {.root = root, .packages = std::move(project.packages), .settingsFiles = std::move(project.settingsFiles)};
  const auto read = [&](const char* name) { return readSettings(tree_.files(), childOf(root, name), project); };
  const std::string version = read("ProjectSettings/ProjectVersion.txt");
  project.unityVersion = encodeVersion(valueAfter(version, "m_EditorVersion: ")).value_or(project.unityVersion);
  const std::string settings = read("ProjectSettings/ProjectSettings.asset");
  if (valueAfter(settings, "m_ActiveColorSpace: ").starts_with('0')) project.colorSpace = ColorSpace::Gamma;
  // A package in Packages/ takes the place of the cached one.
  addPackagesIn(childOf(root, "Library/PackageCache"), project);
  addPackagesIn(childOf(root, "Packages"), project);
  nlohmann::json manifest = readObject(tree_.files(), childOf(root, "Packages/manifest.json"), project);
  for (const nlohmann::json& source : manifest["dependencies"]) {
    const std::string folder(valueAfter(source.is_string() ? source.get<std::string>() : "", "file:"));
    if (!folder.empty())
      addPackage(tree_.files().absolute(folder.starts_with('/') ? folder : childOf(root, "Packages/" + folder)),
                 project);
  }
}

const Project& Projects::found(const std::string& folder) {
  return found_.get(folder, [&] {
    if (folder.empty() || folder.starts_with(stdlib::kRoot)) return Project();
    const std::string parent = parentOf(folder);
    Project project = found(parent);
    const bool hasSettings = tree_.files().read(childOf(folder, "ProjectSettings/ProjectVersion.txt")).has_value();
    if (hasSettings) {
      readProject(folder, project);
    } else if (project.root.empty() && (lastPartOf(folder) == "Assets" || lastPartOf(folder) == "Packages")) {
      readProject(parent, project);
    } else if (project.root.empty()) {
      addPackagesIn(childOf(folder, "Packages"), project);  // A repository may keep them beside several projects.
    }
    if (addPackage(folder, project)) project.enclosingPackage = folder;
    return project;
  });
}

const Project& Projects::around(const std::string& folder) {
  return complete_.get(folder, [&] {
    Project project = found(folder);
    for (const auto& [name, given] : options_.packages) {
      const std::string home = tree_.files().absolute(given);
      project.packages[name] = {home, describePackage(tree_.files(), home, project).version};
    }
    project.colorSpace = options_.colorSpace.value_or(project.colorSpace);
    project.unityVersion = options_.unityVersion.value_or(project.unityVersion);
    return project;
  });
}

}  // namespace shaderlab
