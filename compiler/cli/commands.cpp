#include "compiler/cli/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>

#include "compiler/cli/c_header.h"
#include "compiler/cli/depfile.h"
#include "compiler/cli/inputs.h"
#include "compiler/cli/interrupt.h"
#include "compiler/cli/progress.h"
#include "compiler/cli/watch.h"
#include "compiler/project/paths.h"
#include "shaderlab/package.h"

namespace shaderlab::cli {
namespace {

/// What is kept of a result once its shader is written.
struct Record {
  Diagnostics diagnostics;
  std::vector<std::string> dependencies;
  std::size_t variants = 0;
};

using Records = std::map<std::string, Record>;

std::size_t countVariants(const Shader& shader) {
  std::size_t count = 0;
  const auto add = [&](const std::vector<Pass>& passes) {
    for (const Pass& pass : passes) count += pass.variants.size();
  };
  for (const SubShader& subshader : shader.subshaders) add(subshader.passes);
  if (shader.fallback) add(shader.fallback->passes);
  return count;
}

/// Turns a failure to write into a diagnostic.
template <class Action>
void write(const std::string& place, Diagnostics& diagnostics, Action action) {
  try {
    const Uninterrupted whole;
    action();
  } catch (const Error& error) {
    diagnostics.push_back({Severity::Error, "output", error.what(), {place}});
  }
}

Record store(Result result, const Request& request, const std::string& name) {
  Record record{std::move(result.diagnostics), std::move(result.dependencies),
                result.shader ? countVariants(*result.shader) : 0};
  if (!result.shader || request.output.empty()) return record;
  const Shader& shader = *result.shader;
  const std::string place = childOf(request.output, name);
  write(place, record.diagnostics, [&] {
    request.pack ? writeFileAtomically(place + ".slpk", pack(shader)) : writeFolder(shader, place);
    if (request.header) writeFileAtomically(place + ".h", formatHeader(shader, name));
  });
  return record;
}

struct Job {
  std::string input;
  std::string name;
};

/// This shard's inputs. They are dealt out in the order of their names, which is the same on every machine.
std::vector<Job> jobsOf(const Request& request, const std::vector<std::string>& all) {
  const std::vector<std::string> names =
      request.name.empty() ? outputNames(request.paths, all) : std::vector(all.size(), request.name);
  std::vector<std::string> sorted = names;
  std::sort(sorted.begin(), sorted.end());
  std::vector<Job> jobs;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t rank = std::lower_bound(sorted.begin(), sorted.end(), names[i]) - sorted.begin();
    if (rank % request.shardCount == request.shard) jobs.push_back({all[i], names[i]});
  }
  return jobs;
}

Rules rulesOf(const Request& request, const std::vector<Job>& jobs, const Records& records) {
  Rules rules;
  for (const auto& [input, name] : jobs) {
    const std::string place = childOf(request.output, name);
    const std::vector<std::string>& files = records.at(input).dependencies;
    const auto add = [&](const std::string& output) {
      rules[request.depfileTarget.empty() ? output : request.depfileTarget].insert(files.begin(), files.end());
    };
    add(place + (request.pack ? ".slpk" : "/manifest.json"));
    if (request.header) add(place + ".h");
  }
  return rules;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Compiles the inputs that have no record, and prints their diagnostics in the inputs' order.
int compileMissing(const Request& request, const Options& options, Records& records) {
  const auto start = std::chrono::steady_clock::now();
  const std::vector<std::string> all = findInputs(request.paths);
  if (all.size() > 1 && !request.name.empty()) {
    printDiagnostics({{Severity::Error,
                       "input",
                       fmt::format("`--name` is for one shader, and there are {}", all.size()),
                       {"shaderlabc"}}});
    return kWrongCall;
  }
  const std::vector<Job> jobs = jobsOf(request, all);
  std::vector<std::string> inputs, names;
  for (const Job& job : jobs) {
    if (records.contains(job.input)) continue;
    inputs.push_back(job.input);
    names.push_back(job.name);
  }
  if (inputs.empty() && !records.empty()) return 0;  // A watched change that affects no shader.

  const bool isText = request.format <= Format::Msvc;
  Progress progress(inputs.size(), !request.quiet);
  Diagnostics reported;
  const auto report = [&](const Diagnostics& diagnostics) {
    if (diagnostics.empty()) return;
    progress.erase();
    if (isText) printDiagnostics(diagnostics, request.format);
    reported.insert(reported.end(), diagnostics.begin(), diagnostics.end());
  };
  if (all.empty())
    report({{Severity::Error, "input", "there is no .shader or .compute file here", {request.paths[0]}}});
  std::mutex mutex;
  std::size_t printed = 0, variants = 0, failed = 0;
  const auto handle = [&](std::size_t index, Result result) {
    Record record = store(std::move(result), request, names[index]);
    const std::lock_guard lock(mutex);
    records[inputs[index]] = std::move(record);
    for (; printed < inputs.size() && records.contains(inputs[printed]); ++printed) {
      const Record& next = records[inputs[printed]];
      report(next.diagnostics);
      variants += next.variants;
      failed += hasErrors(next.diagnostics);
    }
    progress.advance();
  };
  // Freeing the caches would take a tenth of a short run, so the last compiler is left to the process's end.
  static const Compiler* compiler = nullptr;
  delete std::exchange(compiler, new Compiler(options));
  compiler->addInputs(all);
  if (!request.searched.empty()) compiler->addInputs(findInputs(request.searched));
  if (request.output.empty()) {
    compiler->check(inputs, handle);
  } else {
    compiler->build(inputs, handle);
  }
  progress.erase();
  if (!request.depfile.empty()) {
    Diagnostics failure;
    write(request.depfile, failure,
          [&] { writeFileAtomically(request.depfile, formatDepfile(rulesOf(request, jobs, records))); });
    report(failure);
  }

  if (!isText) fmt::print("{}", formatReport(reported, request.format));
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  if (isText && !request.quiet) {
    fmt::print(stderr, "{} {} ({}) in {:.2f} s{}\n", request.output.empty() ? "checked" : "built",
               counted(inputs.size() - failed, "shader"), counted(variants, "variant"), seconds.count(),
               failed > 0 ? fmt::format("; {} failed", failed) : "");
  }
  return hasErrors(reported) ? kInputError : 0;
}

/// Waits for a change, and forgets the inputs that it may affect. A changed folder may hold a new input, or a
/// header that takes another's place or was missing.
void forgetChanged(const Request& request, Records& records) {
  std::set<std::string> watched(request.paths.begin(), request.paths.end());
  for (const auto& [input, record] : records) {
    watched.insert({input, parentOf(input)});
    for (const std::string& file : record.dependencies) watched.insert({file, parentOf(file)});
  }
  const std::vector<std::string> changed = waitForChange({watched.begin(), watched.end()});
  std::erase_if(records, [&](const auto& entry) {
    const Record& record = entry.second;
    return hasErrors(record.diagnostics) || std::any_of(changed.begin(), changed.end(), [&](const std::string& file) {
             return std::binary_search(record.dependencies.begin(), record.dependencies.end(), file);
           });
  });
}

}  // namespace

void compile(const Request& request, const Options& options) {
  Records records;
  while (true) {
    const int status = compileMissing(request, options, records);
    std::fflush(stdout);
    // A thread of the last compiler may still be warming glslang up, so static objects must not be destroyed.
    if (!request.watch || status == kWrongCall) std::_Exit(status);
    forgetChanged(request, records);
  }
}

int inspect(const std::string& path, View view, const Options& options) {
  const Inspection inspection = Compiler(options).inspect(path, view);
  printDiagnostics(inspection.diagnostics);
  fmt::print("{}", view == View::Json ? inspection.text : printable(inspection.text));
  return hasErrors(inspection.diagnostics) ? kInputError : 0;
}

}  // namespace shaderlab::cli
