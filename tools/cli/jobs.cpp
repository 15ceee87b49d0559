#include "tools/cli/jobs.h"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/project/paths.h"
#include "tools/cli/inputs.h"

namespace shaderlab::cli {
namespace {

bool isOfShard(const std::string& name, const std::vector<std::string>& sortedNames, const Request& request) {
  const std::size_t rank = std::ranges::lower_bound(sortedNames, name) - sortedNames.begin();
  return rank % request.shardCount == request.shard;
}

/// A built-in shader is built for the project of the first path that is not one.
std::string projectFolderOf(const Request& request, const Options& options) {
  for (const auto* paths : {&request.paths, &request.searched}) {
    for (const std::string& path : *paths) {
      if (isBuiltin(path)) continue;
      const std::string absolute = (options.files ? options.files : diskFiles())->absolute(path);
      return isFolder(path) ? absolute : parentOf(absolute);
    }
  }
  return {};
}

std::vector<MaterialJob> readMaterials(const Request& request, const Options& options,
                                       const assets::MaterialImporter& importer, Plan& plan) {
  std::vector<std::string> files = findMaterials(request.paths, request.materials, options);
  std::erase_if(files, [&](const std::string& file) { return isExcluded(file, request.excluded, request.paths); });
  std::vector<std::vector<assets::SourceMaterial>> found(files.size());
  std::vector<assets::ImportLog> logs(files.size());
  importer.forEach(files.size(), [&](std::size_t i) { found[i] = importer.read(files[i], logs[i]); });

  std::vector<MaterialJob> jobs;
  std::set<std::string> taken;
  const std::vector<std::string> names = outputNames(request.paths, files);
  for (std::size_t i = 0; i < files.size(); ++i) {
    Diagnostics problems = std::exchange(logs[i].diagnostics, {});
    const bool isRequired = !found[i].empty() || hasExtension(files[i], ".mat") || isNamedIn(request.paths, files[i]);
    if (!isRequired) {
      // Most of a folder's assets hold no material.
      for (Diagnostic& problem : problems) problem.severity = Severity::Warning;
      promoteWarnings(problems, options.warningsAsErrors);
    } else if (found[i].empty() && problems.empty()) {
      problems = {diagnose(Severity::Error, DiagnosticKind::Input, "this asset holds no material", {files[i]})};
    }
    if (i % request.shardCount == request.shard) {
      plan.unreadable.insert(plan.unreadable.end(), problems.begin(), problems.end());
      plan.unreadableCount += hasErrors(problems);
    }
    plan.inputCount += std::max<std::size_t>(found[i].size(), isRequired);
    for (assets::SourceMaterial& material : found[i]) {
      std::string name = request.name.empty() ? names[i] : request.name;
      if (material.isEmbedded && request.name.empty()) name += '-' + assets::safeFileName(material.name);
      while (!taken.insert(name).second) name += '-';
      jobs.push_back({std::move(material), std::move(name), logs[i]});
    }
  }
  return jobs;
}

}  // namespace

Plan planJobs(const Request& request, const Options& options, const assets::MaterialImporter& importer) {
  Plan plan = {.shaders = findInputs(request.paths, options)};
  plan.inputCount = plan.shaders.size();
  const std::vector<std::string> names = outputNames(request.paths, plan.shaders);
  std::map<std::string, std::size_t> places;
  for (const std::string& path : plan.shaders) {
    if (isExcluded(path, request.excluded, request.paths)) continue;
    const std::string& name = request.name.empty() ? names[&path - plan.shaders.data()] : request.name;
    if (!isBuiltin(path)) places[path] = plan.jobs.size();
    plan.jobs.push_back({{path, isBuiltin(path) ? projectFolderOf(request, options) : ""}, name});
  }

  std::vector<MaterialJob> materials = readMaterials(request, options, importer, plan);
  std::vector<assets::SourceMaterial> sources(materials.size());
  std::ranges::transform(materials, sources.begin(), &MaterialJob::source);
  for (assets::MaterialGroup& group : assets::groupByShader(sources)) {
    plan.materialShaders.push_back(group.shader.path);
    // A shader that is an input has one package, for its project's materials and for these.
    const auto place = places.find(group.shader.path);
    Job& job = place != places.end() ? plan.jobs[place->second] : plan.jobs.emplace_back(Job{{}, group.name});
    job.shader = std::move(group.shader);
    job.shader.onlyMaterials = place == places.end();
    for (const std::size_t index : group.materials) job.materials.push_back(std::move(materials[index]));
  }

  // Jobs are dealt out in the order of their names, which is the same on every machine.
  std::vector<std::string> sorted(plan.jobs.size());
  std::ranges::transform(plan.jobs, sorted.begin(), &Job::name);
  std::ranges::sort(sorted);
  std::erase_if(plan.jobs, [&](const Job& job) { return !isOfShard(job.name, sorted, request); });
  return plan;
}

}  // namespace shaderlab::cli
