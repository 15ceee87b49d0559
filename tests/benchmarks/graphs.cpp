// Reading and translating a Shader Graph, which must cost less than compiling its first variant.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "compiler/driver/document.h"
#include "compiler/project/paths.h"
#include "tests/benchmarks/inputs.h"

namespace shaderlab::benchmarks {
namespace {

template <class Work>
double millisecondsOf(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Translating includes reading the files and parsing the ShaderLab. The variant is the first pass's, to SPIR-V, by a
/// compiler that has met the other graphs.
void translateGraphs(benchmark::State& state) {
  std::vector<double> translating, compiling;
  double slower = 0;
  for ([[maybe_unused]] auto round : state) {
    Workspace workspace({.threads = 1});
    const Compiler compiler({.variants = {.mode = VariantMode::None}, .threads = 1});
    for (const std::string& path : inputs().shaders) {
      if (!hasExtension(path, graph::kExtension) || !compiler.build(path).shader) continue;
      translating.push_back(millisecondsOf([&] { workspace.document(path); }));
      compiling.push_back(millisecondsOf([&] { compiler.buildVariant(path, {0, 0}, {}); }));
      slower += static_cast<double>(translating.back() > compiling.back());
    }
  }
  if (translating.empty()) return state.SkipWithError("no graph builds");
  state.counters = {{"graphs", static_cast<double>(translating.size())},
                    {"translateMs", medianOf(translating)},
                    {"firstVariantMs", medianOf(compiling)},
                    {"slowerToTranslate", slower}};
}
BENCHMARK(translateGraphs)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace shaderlab::benchmarks
