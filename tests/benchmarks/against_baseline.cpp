// This compiler and the linked-in baseline, on the same variants, headers and threads.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>

#include "compiler/backend/spirv.h"
#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/inputs.h"

namespace shaderlab::benchmarks {
namespace {

struct Contest {
  Options options = usualOptions();
  std::vector<std::string> paths;
  std::vector<baseline::Job> jobs;
  std::vector<Shader> shaders;
};

bool baselineBuilds(const std::vector<baseline::Job>& jobs) {
  const std::vector<backend::Words> modules = baseline::run(jobs, inputs().headers);
  return !jobs.empty() && std::find(modules.begin(), modules.end(), backend::Words()) == modules.end();
}

/// Keeps the files that both routes build.
Contest contestOf(const std::vector<std::string>& paths, VariantMode mode, bool onlyWithVariants) {
  Contest contest;
  contest.options.variants.mode = mode;
  contest.options.stdlibFolder = inputs().headers;
  const Compiler compiler(contest.options);
  Options first = contest.options;
  first.variants.mode = VariantMode::First;
  const Compiler sieve(first);
  for (const std::string& path : paths) {
    if (const Result quick = sieve.build(path);
        !quick.shader || !baselineBuilds(baseline::jobsFor(path, *quick.shader)))
      continue;
    Result result = compiler.build(path);
    const std::vector<baseline::Job> jobs =
        result.shader ? baseline::jobsFor(path, *result.shader) : std::vector<baseline::Job>();
    if (!result.shader || jobs.empty() ||
        (onlyWithVariants && jobs.size() == 2 * result.shader->subshaders[0].passes.size()) || !baselineBuilds(jobs))
      continue;

    contest.paths.push_back(path);
    contest.jobs.insert(contest.jobs.end(), jobs.begin(), jobs.end());
    contest.shaders.push_back(std::move(*result.shader));
  }
  return contest;
}

void race(benchmark::State& state, const Contest& contest) {
  if (contest.paths.empty()) return state.SkipWithError("no shader that both routes build");
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> ours{}, theirs{};
  for ([[maybe_unused]] const auto iteration : state) {
    const auto start = Clock::now();
    buildAll(contest.options, contest.paths);
    const auto middle = Clock::now();
    baseline::run(contest.jobs, inputs().headers);
    ours += middle - start;
    theirs += Clock::now() - middle;
    state.SetIterationTime(std::chrono::duration<double>(middle - start).count());
  }
  state.counters["files"] = static_cast<double>(contest.paths.size());
  state.counters["variants"] = static_cast<double>(contest.jobs.size()) / 2;
  state.counters["speedup"] = theirs / ours;
}

void allVariants(benchmark::State& state) { race(state, contestOf(inputs().shaders, VariantMode::Used, true)); }
void noSharedCode(benchmark::State& state) {
  race(state, contestOf({writeSynthetic({4, 4, 4}, 3)}, VariantMode::Used, true));
}

/// Those in function bodies, after `spirv-opt -O`.
double instructionsIn(const backend::Words& module) {
  constexpr std::uint32_t kOpFunction = 54;
  const backend::Words words = backend::optimize(module, true, true).value;
  double count = 0;
  backend::forEachInstruction(words, [&](std::span<const std::uint32_t> instruction) {
    count += count > 0 || (instruction[0] & 0xFFFF) == kOpFunction;
  });
  return count;
}

/// Our instructions over the baseline's, as a geometric mean over the files' default variants.
void codeSize(benchmark::State& state) {
  const Contest contest = contestOf(inputs().shaders, VariantMode::First, false);
  if (contest.paths.empty()) return state.SkipWithError("no shader that both routes build");
  double logarithms = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (std::size_t i = 0; i < contest.paths.size(); ++i) {
      double ours = 0, theirs = 0;
      for (const backend::Words& module :
           baseline::run(baseline::jobsFor(contest.paths[i], contest.shaders[i]), inputs().headers))
        theirs += instructionsIn(module);
      for (const Pass& pass : contest.shaders[i].subshaders[0].passes) {
        for (const auto& module : pass.variants[0].programs[0]->stages) {
          backend::Words words(module->code.size() / 4);
          std::memcpy(words.data(), module->code.data(), module->code.size());
          ours += instructionsIn(words);
        }
      }
      if (ours > 1.3 * theirs) fmt::print("{} instructions against {}: {}\n", ours, theirs, contest.paths[i]);
      logarithms += std::log(ours / theirs);
    }
  }
  state.counters["files"] = static_cast<double>(contest.paths.size());
  state.counters["ratio"] = std::exp(logarithms / static_cast<double>(contest.paths.size()));
}

BENCHMARK(allVariants)->UseManualTime()->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(noSharedCode)->UseManualTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(codeSize)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace shaderlab::benchmarks
