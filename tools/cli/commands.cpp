#include "tools/cli/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "compiler/project/queries.h"
#include "compiler/support/thread.h"
#include "runtime/passes.h"
#include "tools/cli/baseline.h"
#include "tools/cli/inputs.h"
#include "tools/cli/inspect_folder.h"
#include "tools/cli/inspect_material.h"
#include "tools/cli/outputs.h"
#include "tools/cli/progress.h"
#include "tools/cli/watch.h"

namespace shaderlab::cli {
namespace {

/// What is kept of a job once its outputs are written.
struct Record {
  ShaderInput shader;
  assets::ImportLog log;
  std::map<std::string, assets::ImportLog> materials;  ///< By name.
  std::size_t variants = 0;

  bool any(const std::function<bool(const assets::ImportLog&)>& holds) const {
    return holds(log) || std::ranges::any_of(materials, [&](const auto& entry) { return holds(entry.second); });
  }
};

/// By the package's name.
using Records = std::map<std::string, Record>;

/// What one round of `--watch` leaves to the next.
struct History {
  Records records;
  std::optional<Hash> unreadable;  ///< Of the problems with materials; absent before the first round.
};

std::size_t countVariants(const Shader& shader) {
  std::size_t count = 0;
  forEachPass(shader, [&](const Pass& pass) { count += pass.variants.size(); });
  return count;
}

Record store(Result result, const Job& job, const Request& request, const assets::MaterialImporter& importer) {
  Record record{job.shader,
                {std::move(result.diagnostics), std::move(result.dependencies), {std::move(result.queries)}},
                {},
                result.shader ? countVariants(*result.shader) : 0};
  if (result.shader && !request.output.empty()) record.log.append({writeShader(*result.shader, job.name, request)});
  const bool hasFailed = hasErrors(record.log.diagnostics);
  for (const MaterialJob& material : job.materials) record.materials[material.name] = material.log;
  importer.forEach(job.materials.size(), [&](std::size_t i) {
    const MaterialJob& material = job.materials[i];
    assets::ImportLog& log = record.materials.at(material.name);
    if (!isBuiltin(job.shader.path)) log.dependencies.push_back(job.shader.path);
    if (hasFailed || !result.shader) {
      log.diagnostics.push_back(diagnose(Severity::Error, DiagnosticKind::Material, "this material's shader has errors",
                                         {material.source.shownPath}));
    } else if (request.output.empty()) {
      importer.describe(material.source, *result.shader, log);
    } else {
      writeMaterial(material, *result.shader, job.name, request, importer, log);
    }
  });
  return record;
}

/// Forgets the records that are out of date, and says whether that leaves a job to do. If so, it forgets those with
/// errors too, so that each round ends with all that is wrong.
bool forgetStale(Records& records, const std::vector<Job>& jobs, std::span<const std::string> findable,
                 const Request& request, const Options& options) {
  AssetDatabase now(options);
  for (const std::string& path : findable) now.shaders.addInput(path);
  for (const std::string& folder : foldersIn(request.paths)) now.guids.addFolder(now.tree.files().absolute(folder));
  const auto isStale = [&](const assets::ImportLog& log) {
    return std::ranges::any_of(log.queries, [&](const auto& queries) { return !isCurrent(*queries, now); });
  };
  Records old = std::exchange(records, {});
  for (const Job& job : jobs) {
    auto node = old.extract(job.name);
    if (!node) continue;
    const Record& record = node.mapped();
    const auto isNew = [&](const MaterialJob& material) { return !record.materials.contains(material.name); };
    if (record.shader == job.shader && std::ranges::none_of(job.materials, isNew) && !record.any(isStale))
      records.insert(std::move(node));
  }
  if (records.size() == jobs.size()) return false;
  std::erase_if(records, [](const auto& record) {
    return record.second.any([](const assets::ImportLog& log) { return hasErrors(log.diagnostics); });
  });
  return true;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Drops what the user has asked not to hear of: warnings that are off, and the baseline.
void sift(Diagnostics& diagnostics, const Options& options, Baseline* baseline) {
  std::erase_if(diagnostics, [&](const Diagnostic& found) {
    return found.severity == Severity::Warning && !warnsOf(options, found.kind);
  });
  if (baseline != nullptr) baseline->filter(diagnostics);
}

/// Compiles the inputs that have no current record, and prints their diagnostics in the inputs' order.
int compileRound(const Request& request, const Options& options, History& history) {
  const auto baseline = request.baseline.empty() ? nullptr
                                                 : std::make_unique<Baseline>(
                                                       request.baseline, request.updateBaseline && !history.unreadable);
  const auto start = std::chrono::steady_clock::now();
  const assets::MaterialImporter importer(options, foldersIn(request.paths));
  Plan plan = planJobs(request, options, importer);
  if (plan.inputCount > 1 && !request.name.empty()) {
    printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Input,
                               fmt::format("`--name` is for one shader or material, and there are {}", plan.inputCount),
                               {"shaderlabc"})});
    return kWrongCall;
  }
  std::vector<std::string> findable = plan.shaders;
  for (std::string& path : findInputs(request.searched, options)) findable.push_back(std::move(path));
  Records& records = history.records;
  const std::optional<Hash> before = std::exchange(history.unreadable, hashOf(plan.unreadable));
  if (before && !forgetStale(records, plan.jobs, findable, request, options) && before == history.unreadable) return 0;
  std::vector<Job>& jobs = plan.jobs;
  std::erase_if(jobs, [&](const Job& job) { return records.contains(job.name); });
  std::vector<ShaderInput> inputs(jobs.size());
  std::ranges::transform(jobs, inputs.begin(), &Job::shader);

  const bool isText = request.format <= Format::Msvc;
  Progress progress(inputs.size(), !request.quiet);
  Diagnostics reported;
  std::set<std::string> ofProjects;
  const auto report = [&](Diagnostics diagnostics) {
    // Each of a project's shaders is told what cannot be read in it.
    std::erase_if(diagnostics, [&](const Diagnostic& found) {
      return (found.kind == DiagnosticKind::Project || found.kind == DiagnosticKind::Material) &&
             !ofProjects.insert(found.location.file + found.message).second;
    });
    if (diagnostics.empty()) return;
    progress.erase();
    if (isText) printDiagnostics(diagnostics, request.format);
    reported.insert(reported.end(), diagnostics.begin(), diagnostics.end());
  };
  sift(plan.unreadable, options, baseline.get());
  report(plan.unreadable);
  if (plan.inputCount == 0)
    report({diagnose(
        Severity::Error, DiagnosticKind::Input,
        request.materials ? "there is no shader or material here" : "there is no .shader or .compute file here",
        {request.paths[0]})});
  std::mutex mutex;
  std::size_t printed = 0, variants = 0, failedShaders = 0, materials = 0, failed = plan.unreadableCount;
  const auto handle = [&](std::size_t index, Result result) {
    Record record = store(std::move(result), jobs[index], request, importer);
    sift(record.log.diagnostics, options, baseline.get());
    for (auto& [name, log] : record.materials) sift(log.diagnostics, options, baseline.get());
    const std::lock_guard lock(mutex);
    records[jobs[index].name] = std::move(record);
    for (; printed < inputs.size() && records.contains(jobs[printed].name); ++printed) {
      const Record& next = records[jobs[printed].name];
      report(next.log.diagnostics);
      variants += next.variants;
      failedShaders += hasErrors(next.log.diagnostics);
      for (const auto& [name, log] : next.materials) {
        report(log.diagnostics);
        ++(hasErrors(log.diagnostics) ? failed : materials);
      }
    }
    progress.advance();
  };
  // Freeing the caches would take a tenth of a short run, so the last compiler is left to the process's end.
  static const Compiler* compiler = nullptr;
  delete std::exchange(compiler, new Compiler(options));
  compiler->addInputs(findable);
  findable.insert(findable.end(), plan.materialShaders.begin(), plan.materialShaders.end());
  if (const Diagnostics unmatched = findable.empty() ? Diagnostics() : compiler->findUnmatchedOptions(findable);
      !unmatched.empty()) {
    report(unmatched);
    if (!isText) printOutput(formatReport(reported, request.format));
    return kInputError;
  }
  if (request.output.empty()) {
    compiler->check(inputs, handle);
  } else {
    compiler->build(inputs, handle);
  }
  progress.erase();
  if (!request.depfile.empty()) {
    Dependencies ofPackages, ofMaterials;
    for (const auto& [name, record] : records) {
      ofPackages[name] = record.log.dependencies;
      for (const auto& [material, log] : record.materials) ofMaterials[material] = log.dependencies;
    }
    report(writeDepfile(ofPackages, ofMaterials, request));
  }
  removeLeftovers(jobs, request);
  const std::string known = baseline ? baseline->finish() : "";

  if (!isText && !printOutput(formatReport(reported, request.format))) return kInputError;
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  if (isText && !request.quiet) {
    const bool isCheck = request.output.empty();
    if (isCheck) materials += failed;
    writeToStandardError(
        fmt::format("{} {} ({}){} in {:.2f} s{}{}\n", isCheck ? "checked" : "built",
                    counted(inputs.size() - (isCheck ? 0 : failedShaders), "shader"), counted(variants, "variant"),
                    materials > 0 ? " and " + counted(materials, "material") : "", seconds.count(),
                    failed + failedShaders > 0 ? fmt::format("; {} failed", failed + failedShaders) : "", known));
  }
  return hasErrors(reported) ? kInputError : 0;
}

}  // namespace

int compile(const Request& request, Options options) {
  for (History history;;) {
    // A round asks again for all that its records depend on, so nothing else needs watching.
    const auto watched = request.watch ? std::make_shared<WatchedFiles>() : nullptr;
    options.files = watched;
    int status = kInputError;
    try {
      status = compileRound(request, options, history);
    } catch (const BaselineError& error) {
      printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Input, error.what(), {request.baseline})});
    }
    if (watched && status != kWrongCall) {
      watched->waitForChange();
      continue;
    }
    // A thread of the last compiler may still be warming glslang up, so static objects must not be destroyed.
    if (Thread::kCanStart) std::_Exit(status);
    return status;
  }
}

int inspect(const std::string& path, View view, const Options& options) {
  const Compiler compiler(options);
  Inspection inspection = isFolder(path)                 ? inspectFolder(path, view, options)
                          : assets::isMaterialFile(path) ? inspectMaterial(path, view, options)
                                                         : compiler.inspect(path, view);
  if (!assets::isMaterialFile(path) && !isFolder(path) && !hasErrors(inspection.diagnostics)) {
    if (Diagnostics errors = compiler.findUnmatchedOptions({&path, 1}); !errors.empty())
      inspection = {"", std::move(errors)};
  }
  printDiagnostics(inspection.diagnostics);
  const bool isPrinted = printOutput(view == View::Json ? inspection.text : printable(inspection.text));
  return !isPrinted || hasErrors(inspection.diagnostics) ? kInputError : 0;
}

}  // namespace shaderlab::cli
