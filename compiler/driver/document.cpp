#include "compiler/driver/document.h"

#include <algorithm>

#include "compiler/project/includes.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {
namespace {

sl::Shader wrapKernels(const PlacedFile& file) {
  const std::string_view name = lastPartOf(file.path);
  sl::Shader shader{.name = std::string(name.substr(0, name.rfind('.')))};
  shader.subshaders.emplace_back().passes.emplace_back().program = {sl::Language::Hlsl,
                                                                    {0, static_cast<std::uint32_t>(file.text.size())}};
  return shader;
}

bool isAllowed(const std::string& path, const Options& options, const FileSystem& files) {
  if (options.allowedFolders.empty() || isInside(path, stdlib::kRoot)) return true;
  return std::any_of(options.allowedFolders.begin(), options.allowedFolders.end(),
                     [&](const std::string& folder) { return isInside(files.real(path), files.real(folder)); });
}

}  // namespace

Document::Document(Workspace& workspace, std::string path, const Project* borrower)
    : workspace(workspace),
      path(std::move(path)),
      tracker(workspace.assets),
      project(borrower != nullptr ? *borrower : tracker.project(parentOf(this->path))) {
  const Texts::Content& content = tracker.content(workspace.texts, this->path);
  file = content.file;
  if (file == nullptr) {
    diagnostics.push_back(diagnose(Severity::Error, DiagnosticKind::Input, "cannot read this file: " + content.problem,
                                   {workspace.assets.tree.shown(this->path)}));
    return;
  }
  if (hasExtension(this->path, graph::kExtension)) translateGraph();
  if (hasExtension(this->path, ".shadersubgraph")) {
    diagnostics.push_back(diagnose(Severity::Error, DiagnosticKind::Input,
                                   "a sub-graph is no shader; give a .shadergraph file that uses it", {file->path}));
  }
  if (!hasErrors(diagnostics))
    ir = hasExtension(this->path, ".compute") ? wrapKernels(*file) : sl::parse(*file, diagnostics);
}

void Document::translateGraph() {
  const auto load = [&](const std::string& reference) -> graph::Asset {
    // Early Custom Function nodes have a path in place of a GUID.
    const bool isPath = reference.find('/') != std::string::npos;
    std::string found = !isPath                ? tracker.findAsset(parentOf(path), reference)
                        : project.root.empty() ? ""
                                               : tracker.locate(project.root, reference);
    if (found.empty() || !isAllowed(found, workspace.options, workspace.assets.tree.files())) {
      return {.problem = isPath ? fmt::format("the project has no `{}`", reference)
                                : fmt::format("no .meta file has the GUID `{}`; name its folder with `-I`", reference)};
    }
    const Texts::Content& content = tracker.content(workspace.texts, found);
    return {std::move(found), content.file, content.problem};
  };
  graph::Translation translation =
      graph::translate({path, file}, {load, project.hasManifest && !project.usesUrp}, diagnostics);
  origins_ = std::move(translation.origins);
  file = &workspace.sources.add({file->path + " (as ShaderLab)", std::move(translation.text)});
}

void Document::relocate(Diagnostics& found) const {
  if (!origins_.empty()) graph::relocate(found, file->path, origins_);
}

Includer::Found Document::search(std::string_view name, const Unit& from) {
  FileTree& tree = workspace.assets.tree;
  const std::string& includer = from.file->path;
  std::string folder = parentOf(path);
  if (includer != kGeneratedPath)
    folder = parentOf(isInside(includer, stdlib::kRoot) ? includer : tree.files().absolute(includer));
  for (const Candidate& place : placesToLook(name, folder, parentOf(path), project, workspace.options, tree.files())) {
    const std::string found = place.folder.empty() ? "" : tracker.locate(place.folder, place.relative);
    if (found.empty() || !isAllowed(found, workspace.options, tree.files())) continue;
    const Texts::Content& content = tracker.content(workspace.texts, found);
    if (content.file == nullptr) return {nullptr, fmt::format("cannot read `{}`: {}", name, content.problem)};
    const Unit* unit = &workspace.header(*content.file);
    const std::lock_guard lock(headersMutex_);
    return {headers_[found] = unit};
  }
  // Says the same whether or not the file is there.
  if (!workspace.options.allowedFolders.empty())
    return {nullptr, fmt::format("cannot find `{}` in the allowed folders", name)};
  return {nullptr, describeMissing(name, folder, project, tree)};
}

const Includer::Found& Document::include(const Symbol* quotedName, const Unit& from) {
  return includes_.get(std::uint64_t{quotedName->id} << 32 | from.file->base,
                       [&] { return search(quotedName->text.substr(1, quotedName->text.size() - 2), from); });
}

const Unit& Document::block(TextRange range) {
  return *blocks_.get(range.begin, [&] { return makeUnit(*file, range, workspace.symbols); });
}

const PlannedPasses& Document::plan(const sl::Pass& pass) {
  return plans_.get(&pass, [&] { return planPass(*this, pass); });
}

std::vector<const Unit*> Document::headers() {
  const std::lock_guard lock(headersMutex_);
  std::vector<const Unit*> units;
  for (const auto& [name, unit] : headers_) units.push_back(unit);
  return units;
}

bool Document::namesUrp() const {
  const std::string_view text = file != nullptr ? std::string_view(file->text) : "";
  return text.find(urp::kPackage) != std::string_view::npos || text.find(urp::kPipelineTag) != std::string_view::npos;
}

std::uint32_t Document::unityVersion() const {
  return !project.statesUnityVersion && namesUrp() ? project.urpVersion.unityVersion() : project.unityVersion;
}

Diagnostic Document::diagnostic(Severity severity, DiagnosticKind kind, TextRange range, std::string message) const {
  return diagnose(severity, kind, std::move(message), file->locate(range));
}

}  // namespace shaderlab
