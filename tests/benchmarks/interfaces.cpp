// Each way of calling the compiler and the runtime.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdlib>
#include <cstring>

#include "shaderlab/draw.h"
#include "shaderlab/package.h"
#include "tests/benchmarks/inputs.h"

namespace shaderlab::benchmarks {
namespace {

constexpr auto kMilliseconds = benchmark::kMillisecond;

/// The whole process, on one input after another.
void process(benchmark::State& state, const char* arguments) {
  std::size_t next = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const std::string& path = inputs().shaders.at(next++ * 7 % inputs().shaders.size());
    const std::string command = fmt::format(
        fmt::runtime(std::string("\"" SHADERLABC "\" ") + arguments + " > \"{1}.log\" 2>&1"), path, inputs().scratch);
    state.counters["failed"] += std::system(command.c_str()) != 0;
  }
  std::remove((inputs().scratch + ".log").c_str());
}
BENCHMARK_CAPTURE(process, inspect, R"(inspect "{0}")")->UseRealTime()->Iterations(30)->Unit(kMilliseconds);
BENCHMARK_CAPTURE(process, check, R"(check "{0}" --no-cache)")->UseRealTime()->Iterations(30)->Unit(kMilliseconds);
BENCHMARK_CAPTURE(process, build, R"(build "{0}" -o "{1}/out" --no-cache --variants first --target spirv,glsl,msl)")
    ->UseRealTime()
    ->Iterations(30)
    ->Unit(kMilliseconds);
BENCHMARK_CAPTURE(process, render, R"(render "{0}" -o "{1}/out.png")")
    ->UseRealTime()
    ->Iterations(10)
    ->Unit(kMilliseconds);

void build(benchmark::State& state, const Options& options, const std::string& path) {
  for ([[maybe_unused]] const auto iteration : state)
    state.counters["variants"] = static_cast<double>(buildAll(options, {path}));
}

void threads(benchmark::State& state) {
  Options options = usualOptions();
  options.threads = state.range();
  build(state, options, writeSynthetic({8, 8, 8}, 3));
}
BENCHMARK(threads)->Arg(1)->Arg(2)->UseRealTime()->Unit(kMilliseconds);

/// Ten to the power of the argument, of which a hundred differ.
void manyVariants(benchmark::State& state) {
  build(state, usualOptions(), writeSynthetic(std::vector<int>(state.range(), 10), 2));
}
BENCHMARK(manyVariants)->DenseRange(3, 5)->UseRealTime()->Unit(kMilliseconds);

/// A surface shader, by `Target`.
void target(benchmark::State& state) {
  build(state, {.targets = {static_cast<Target>(state.range())}}, "builtin:Bumped Specular");
}
BENCHMARK(target)->DenseRange(0, kTargetCount - 1)->UseRealTime()->Unit(kMilliseconds);

void cacheHit(benchmark::State& state) {
  Options options = usualOptions();
  options.cacheFolder = inputs().scratch + "/cache";
  buildAll(options, {"builtin:Bumped Specular"});
  build(state, options, "builtin:Bumped Specular");
}
BENCHMARK(cacheHit)->UseRealTime()->Unit(kMilliseconds);

void onDemand(benchmark::State& state) {
  for ([[maybe_unused]] const auto iteration : state)
    benchmark::DoNotOptimize(Compiler().buildVariant("builtin:Standard", {}, {"DIRECTIONAL", "_NORMALMAP"}));
}
BENCHMARK(onDemand)->Unit(kMilliseconds);

Shader builtShader(const std::string& path) { return Compiler().build(path).shader.value_or(Shader()); }

void loading(benchmark::State& state) {
  const std::string bytes = pack(builtShader("builtin:Standard"));
  for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(LoadedShader(unpack(bytes)));
  state.SetBytesProcessed(static_cast<std::int64_t>(bytes.size()) * state.iterations());
}
BENCHMARK(loading)->Unit(kMilliseconds);

struct Frame {
  std::shared_ptr<const LoadedShader> shader = std::make_shared<LoadedShader>(builtShader("builtin:Standard"));
  Material material{shader};
  Context context{shader->target(), ColorSpace::Linear};
  Object object;
  const LoadedPass& pass = *shader->subshader().passFor("ForwardBase");
  std::array<char, 4096> memory = {};

  Frame() {
    context.setCamera({}, {640, 480});
    context.setAmbient({});
    context.setLight({});
    context.place(object, kIdentity);
  }
};

void draw(benchmark::State& state) {
  Frame frame;
  for ([[maybe_unused]] const auto iteration : state) {
    const Draw one(frame.pass, frame.material, frame.context, {&frame.object, 1});
    benchmark::DoNotOptimize(one.state());
    for (const LoadedBlock& block : one.program().blocks) one.fill(block, frame.memory.data());
    benchmark::ClobberMemory();
  }
}
BENCHMARK(draw);

/// What an engine that knows this one shader would do: a copy of known size for each uniform, and nothing else.
void drawByHand(benchmark::State& state) {
  Frame frame;
  const std::array<float, 1024> values = {};
  std::array<std::vector<std::pair<const float*, char*>>, 3> copies;  // Of scalars, vectors and matrices.
  const Draw one(frame.pass, frame.material, frame.context, {&frame.object, 1});
  std::size_t count = 0;
  for (const LoadedBlock& block : one.program().blocks) {
    for (const Uniform& uniform : block.block->uniforms) {
      copies[uniform.columns > 1 ? 2 : uniform.rows > 1].emplace_back(&values[count++ * 16 % values.size()],
                                                                      &frame.memory[uniform.offset]);
    }
  }
  for ([[maybe_unused]] const auto iteration : state) {
    for (const auto& [from, to] : copies[0]) std::memcpy(to, from, 4);
    for (const auto& [from, to] : copies[1]) std::memcpy(to, from, 16);
    for (const auto& [from, to] : copies[2]) std::memcpy(to, from, 64);
    benchmark::ClobberMemory();
  }
  state.counters["uniforms"] = static_cast<double>(count);
}
BENCHMARK(drawByHand);

}  // namespace
}  // namespace shaderlab::benchmarks
