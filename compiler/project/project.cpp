#include "compiler/project/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "compiler/project/paths.h"
#include "compiler/project/serialized.h"
#include "compiler/project/stdlib.h"
#include "compiler/source/source_file.h"
#include "runtime/package/files.h"

namespace shaderlab {
namespace {

using Version = std::array<std::uint32_t, 3>;

/// The three numbers that start `1.10.0-preview.2` or `2021.3.15f1`.
std::optional<Version> parseVersion(std::string_view text) {
  Version parts = {};
  const char* at = text.data();
  for (std::uint32_t& part : parts) {
    const auto [end, error] = std::from_chars(at, text.data() + text.size(), part);
    if (error != std::errc()) return std::nullopt;
    at = std::min(end + 1, text.data() + text.size());
  }
  return parts;
}

/// `2021.3.15f1` is 202139, `5.6.1` is 561, and `6000.0.2` is 60000002.
std::uint32_t encodeVersion(const Version& version) {
  const auto [year, minor, patch] = version;
  return year >= 6000 ? 60000000 + (year - 6000) * 1000000 + minor * 10000 + patch
                      : year * 100 + minor * 10 + std::min(patch, 9U);
}

std::string readNoted(const FileSystem& files, const std::string& path, Project& project) {
  std::optional<std::string> bytes = files.read(path);
  if (!bytes) return {};
  project.settingsFiles.push_back(path);
  return std::move(*bytes);
}

/// An object, which is empty where the file is missing or damaged.
nlohmann::json readObject(const FileSystem& files, const std::string& path, Project& project) {
  const std::string text = decode(readNoted(files, path, project));
  if (text.empty()) return nlohmann::json::object();
  nlohmann::json json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_object()) return json;
  project.damagedFile = path;
  return nlohmann::json::object();
}

/// Empty where the member is not a string.
std::string textAt(const nlohmann::json& object, const std::string& key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

void warn(Project& project, const FileTree& tree, const std::string& path, std::string message) {
  project.problems.push_back(
      diagnose(Severity::Warning, DiagnosticKind::Project, std::move(message), {tree.shown(path)}));
}

struct Description {
  std::string name;
  std::string version;
  std::string urpVersion;  ///< The least that it needs, of these two.
  std::string unityVersion;
};

Description describePackage(const FileSystem& files, const std::string& folder, Project& project) {
  const nlohmann::json json = readObject(files, childOf(folder, "package.json"), project);
  return {textAt(json, "name"), textAt(json, "version"),
          textAt(json.value("dependencies", nlohmann::json()), std::string(urp::kPackage)), textAt(json, "unity")};
}

/// Keeps the version from the weightier source and, of two from one source, the later.
void suggestUrp(Project& project, std::optional<urp::Version> version) {
  const auto rank = [](const urp::Version& one) { return std::tuple(one.source, one.number, one.patch); };
  if (version && rank(*version) > rank(project.urpVersion)) project.urpVersion = *version;
}

void applyUrpOption(const std::string& given, Project& project) {
  const std::optional<urp::Version> version = urp::parseVersion(given, urp::Version::Source::Option);
  project.usesUrp = true;
  if (version && version->number >= urp::kOldest && version->number / 100 <= urp::kNewest / 100)
    return suggestUrp(project, version);
  project.problems.push_back(
      diagnose(Severity::Error, DiagnosticKind::Input,
               fmt::format("`{}` is no version of URP from 10 to 17; give one such as `14` or `17.1`", given), {}));
}

/// The first object of a class, which must be there. Throws a `SerializationError`.
SerializedValue settingsIn(std::string_view bytes, std::string_view className, const MemberFilter& wanted) {
  std::vector<SerializedObject> objects = readObjects(bytes, className, wanted);
  if (objects.empty()) throw SerializationError(fmt::format("it holds no `{}`", className));
  return std::move(objects.front().value);
}

}  // namespace

std::string Project::unityVersionText() const {
  if (unityVersion < 60000000)
    return fmt::format("{}.{}.{}", unityVersion / 100, unityVersion / 10 % 10, unityVersion % 10);
  return fmt::format("{}.{}.{}", 5940 + unityVersion / 1000000, unityVersion / 10000 % 100, unityVersion % 10000);
}

std::vector<std::string> Project::assetFolders() const {
  std::vector<std::string> folders;
  if (!root.empty()) folders.push_back(childOf(root, "Assets"));
  const auto add = [&](const std::string& folder) {
    const auto covers = [&](const std::string& known) { return known == folder || isInside(folder, known); };
    if (!folder.empty() && std::none_of(folders.begin(), folders.end(), covers)) folders.push_back(folder);
  };
  add(enclosingPackage);
  for (const auto& [name, package] : packages) add(package.folder);
  return folders;
}

Hash hashOf(const Diagnostics& diagnostics) {
  Hasher hasher;
  for (const Diagnostic& diagnostic : diagnostics) {
    const Location& at = diagnostic.location;
    hasher.add(diagnostic.message, at.file, at.line, at.column, at.sourceLine);
    for (const Note& note : diagnostic.notes) hasher.add(note.message);
  }
  return hasher.finish();
}

Hash Project::hash() const {
  Hasher hasher;
  for (const auto& [name, package] : packages) hasher.add(name, package.folder, package.version);
  return hasher
      .add(root, enclosingPackage, colorSpace, gammaLightIntensity, unityVersion, settingsFiles, damagedFile,
           hashOf(problems))
      .add(urpVersion.number, urpVersion.patch, urpVersion.source, hasManifest, usesUrp, statesUnityVersion)
      .finish();
}

void Projects::addPackage(const std::string& folder, Project& project) {
  Description description = describePackage(tree_.files(), folder, project);
  if (!description.name.empty()) project.packages[description.name] = {folder, std::move(description.version)};
}

void Projects::addPackagesIn(const std::string& folder, Project& project) {
  for (const FileSystem::Entry& entry : tree_.list(folder)) {
    if (entry.isFolder) addPackage(childOf(folder, entry.name), project);
  }
}

void Projects::readSettings(Project& project) {
  const auto read = [&](std::string_view name, std::string_view otherwise, auto parse) {
    const std::string path = childOf(project.root, "ProjectSettings/").append(name);
    const std::optional<std::string> bytes = tree_.files().read(path);
    if (!bytes) return;
    project.settingsFiles.push_back(path);
    try {
      parse(*bytes);
    } catch (const SerializationError& error) {
      warn(project, tree_, path, fmt::format("cannot read this file, so {}: {}", otherwise, error.what()));
    }
  };
  read("ProjectVersion.txt", "Unity's version is taken to be 2022.3", [&](std::string_view bytes) {
    if (options_.unityVersion) return;
    const std::optional<Version> version = parseVersion(readMeta(bytes)["m_EditorVersion"].text);
    if (!version) throw SerializationError("it has no valid `m_EditorVersion`; give `--unity-version`");
    project.unityVersion = encodeVersion(*version);
    project.statesUnityVersion = true;
  });
  read("ProjectSettings.asset", "the colour space is taken to be linear", [&](std::string_view bytes) {
    if (options_.colorSpace) return;
    constexpr std::string_view kMember = "m_ActiveColorSpace";
    const std::optional<int> space =
        settingsIn(bytes, "PlayerSettings", [&](std::string_view name) { return name == kMember; })[kMember]
            .number<int>();
    if (!space) throw SerializationError("it has no valid `m_ActiveColorSpace`; give `--color-space`");
    project.colorSpace = space == 0 ? ColorSpace::Gamma : ColorSpace::Linear;
  });
  read("GraphicsSettings.asset", "lights are taken to have linear intensity", [&](std::string_view bytes) {
    constexpr std::string_view kLinear = "m_LightsUseLinearIntensity", kPipeline = "m_CustomRenderPipeline";
    const SerializedValue settings = settingsIn(
        bytes, "GraphicsSettings", [&](std::string_view name) { return name == kLinear || name == kPipeline; });
    // A scriptable pipeline turns it on when it starts. A Unity that is older than the setting has it off.
    project.gammaLightIntensity = settings[kLinear].text != "1" && !settings[kPipeline]["guid"];
  });
}

void Projects::readPackages(Project& project) {
  const auto dependenciesIn = [&](const char* name) {
    const std::string path = childOf(project.root, name);
    nlohmann::json listed = readObject(tree_.files(), path, project)["dependencies"];
    return listed.is_object() ? listed : nlohmann::json::object();
  };
  const nlohmann::json manifest = dependenciesIn("Packages/manifest.json");
  const nlohmann::json lock = dependenciesIn("Packages/packages-lock.json");
  const std::string urpName(urp::kPackage);
  project.hasManifest = !manifest.empty();
  project.usesUrp = manifest.contains(urpName) || lock.contains(urpName);
  for (const std::string& version :
       {textAt(manifest, urpName), textAt(lock.value(urpName, nlohmann::json()), "version")})
    suggestUrp(project, urp::parseVersion(version, urp::Version::Source::Manifest));

  // The cache may keep versions that the project has left behind.
  const std::string cache = childOf(project.root, "Library/PackageCache");
  std::map<std::string, std::vector<Project::Package>> cached;
  for (const FileSystem::Entry& entry : tree_.list(cache)) {
    if (!entry.isFolder) continue;
    Description package = describePackage(tree_.files(), childOf(cache, entry.name), project);
    if (!package.name.empty()) cached[package.name].push_back({childOf(cache, entry.name), std::move(package.version)});
  }
  for (const auto& entry : cached) {
    const std::string asked = textAt(manifest, entry.first);
    const nlohmann::json locked = lock.value(entry.first, nlohmann::json());
    const auto rank = [&](const Project::Package& package) {
      // A Git package's folder ends with the start of its commit.
      const bool isCommit = textAt(locked, "hash").starts_with(package.folder.substr(package.folder.rfind('@') + 1));
      const bool isNamed = isCommit || package.version == asked || package.version == textAt(locked, "version");
      // Where the two files differ, Unity takes the later version.
      return std::tuple(isNamed, isCommit, parseVersion(package.version));
    };
    const Project::Package& chosen = project.packages[entry.first] = std::ranges::max(entry.second, {}, rank);
    if (entry.second.size() > 1 && !std::get<0>(rank(chosen)) && !options_.packages.contains(entry.first)) {
      warn(project, tree_, childOf(project.root, "Packages/manifest.json"),
           fmt::format("this names none of the cached versions of `{0}`, so {1} is taken; give `--package {0}=DIR`",
                       entry.first, chosen.version));
    }
  }

  // These take the place of a cached one.
  addPackagesIn(childOf(project.root, "Packages"), project);
  constexpr std::string_view kLocal = "file:";
  for (const auto& dependency : manifest.items()) {
    const std::string source = textAt(manifest, dependency.key());
    if (!source.starts_with(kLocal)) continue;
    const std::string folder = source.substr(kLocal.size());
    const bool isAbsolute = folder.starts_with('/') || startsWithDrive(folder);
    addPackage(tree_.files().absolute(isAbsolute ? folder : childOf(project.root, "Packages/" + folder)), project);
  }
}

void Projects::readProject(const std::string& root, Project& project) {
  project = {.root = root, .packages = std::move(project.packages), .settingsFiles = std::move(project.settingsFiles)};
  readSettings(project);
  readPackages(project);
  if (!project.damagedFile.empty())
    warn(project, tree_, project.damagedFile, "this is not valid JSON, so a package may be missed");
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
    Description package = describePackage(tree_.files(), folder, project);
    // npm's file has the same name, and all of `node_modules` would be searched as if it were assets.
    if (package.name.find('.') != std::string::npos ||
        (!package.name.empty() && tree_.files().read(childOf(folder, "package.json.meta")))) {
      project.packages[package.name] = {folder, std::move(package.version)};
      project.enclosingPackage = folder;
      project.usesUrp = project.usesUrp || !package.urpVersion.empty();
      suggestUrp(project, urp::parseVersion(package.urpVersion, urp::Version::Source::Dependency));
      if (const std::optional<Version> unity = parseVersion(package.unityVersion + ".0"))
        suggestUrp(project, urp::versionWith(encodeVersion(*unity), urp::Version::Source::Dependency));
    }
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
    project.statesUnityVersion = project.statesUnityVersion || options_.unityVersion;
    if (project.statesUnityVersion) suggestUrp(project, urp::versionWith(project.unityVersion));
    // The stand-in for one package must suit the user's copy of the other.
    for (const std::string_view name : {urp::kPackage, urp::kCorePackage}) {
      if (const auto copy = project.packages.find(name); copy != project.packages.end())
        suggestUrp(project, urp::parseVersion(copy->second.version, urp::Version::Source::Package));
    }
    if (!options_.urpVersion.empty()) applyUrpOption(options_.urpVersion, project);
    return project;
  });
}

}  // namespace shaderlab
