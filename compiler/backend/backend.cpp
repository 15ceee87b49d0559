#include "compiler/backend/backend.h"

#include <algorithm>
#include <future>
#include <unordered_set>

#include "compiler/backend/translate.h"
#include "compiler/lower/hash.h"
#include "compiler/support/thread.h"
#include "compiler/targets/targets.h"
#include "compiler/wgsl/generate.h"
#include "runtime/passes.h"

namespace shaderlab::backend {
namespace {

/// Adds what the reflection says and the code does not.
void addAuthorsFacts(Hasher& hasher, const Reflection& reflection) {
  for (const UniformBlock& block : reflection.blocks) {
    for (const Uniform& uniform : block.uniforms)
      hasher.add(uniform.name, uniform.type, uniform.rows, uniform.columns, uniform.defaultValue);
  }
  for (const Resource& resource : reflection.resources) {
    hasher.add(resource.name, resource.sampler, resource.components, resource.stride, resource.format);
  }
  for (const Attribute& input : reflection.inputs) hasher.add(input.semantic);
  hasher.add(reflection.patchSize);
  for (const std::string& texture : reflection.constantTextures) hasher.add(texture);
}

std::size_t bytesOf(const Reflection& reflection) {
  std::size_t bytes = sizeof reflection + reflection.resources.capacity() * sizeof(Resource);
  for (const UniformBlock& block : reflection.blocks) bytes += block.uniforms.capacity() * sizeof(Uniform);
  return bytes;
}

std::size_t bytesOf(const WrittenStage& stage) { return stage.text.capacity() + bytesOf(stage.reflection); }

/// glslang and SPIRV-Cross recurse from each branch of a function to the next, the latter with 10 KB for a loop.
template <class Make>
Outcome<Module> withStackFor(const glsl::StageSource& source, Make make) {
  constexpr std::size_t kFew = 32, kBytesEach = 32 << 10;
  if (source.branches <= kFew || !Thread::kCanStart) return make();
  std::packaged_task<Outcome<Module>()> task(make);
  std::future<Outcome<Module>> result = task.get_future();
  const Thread thread(std::ref(task), Thread::kUsualStack + source.branches * kBytesEach);
  return result.get();
}

}  // namespace

const Backend::UniqueStage& Backend::intern(const lower::StageProgram& program) {
  const Hash hash = hashOf(program);
  return stages_.get(hash, [&] {
    UniqueStage stage{.hash = hash};
    for (const Target target : targets_) {
      if (target == Target::Wgsl) {
        stage.wgsl = wgsl::generate(program);
        continue;
      }
      const glsl::Dialect dialect = glsl::dialectFor(program, target);
      const std::size_t index =
          std::ranges::find(stage.sources, dialect, &glsl::StageSource::dialect) - stage.sources.begin();
      if (index == stage.sources.size()) stage.sources.push_back(glsl::generate(program, dialect, options_));
      stage.sourceIndex[static_cast<std::size_t>(target)] = index;
    }
    bytes_ += bytesOf(stage.wgsl);
    for (const glsl::StageSource& source : stage.sources) bytes_ += bytesOf(source);
    return stage;
  });
}

Features::Need Backend::versionFor(std::span<const UniqueStage* const> stages, Target target) const {
  const auto option = traitsOf(target).version;
  const std::uint32_t asked = option != nullptr ? options_.*option : 0;
  Features::Need shared{asked};
  for (const UniqueStage* stage : stages) {
    const Features::Need need = stage->sourceFor(target).features.needOn(target);
    if (need.version == 0 || (asked != 0 && need.version > asked)) return {0, need.reason};
    shared.version = std::max(shared.version, need.version);
  }
  if (target == Target::Spirv) shared.version = 100;
  return shared;
}

Outcome<Module> Backend::make(const UniqueStage& stage, Target target, std::uint32_t version) {
  if (target == Target::Wgsl) return {{stage.wgsl.stage, target, {}, stage.wgsl.text, stage.wgsl.reflection}};
  const glsl::StageSource& source = stage.glslFor(target);
  return withStackFor(source, [&] { return compile(source, target, version); });
}

Outcome<Module> Backend::compile(const glsl::StageSource& source, Target target, std::uint32_t version) {
  Outcome<Words> spirv = spirv_.get(&source, [&] {
    Outcome<Words> made = compileToSpirv(source.dialect.isHosted ? Stage::Vertex : source.stage, source.text);
    bytes_ += made.value.capacity() * sizeof(std::uint32_t);
    return made;
  });
  const bool transforms = target == Target::Spirv && (options_.optimizeSpirv || options_.stripSpirv);
  if (spirv.failure.empty() && transforms) spirv = optimize(spirv.value, options_.optimizeSpirv, options_.stripSpirv);
  if (!spirv.failure.empty()) return {{}, spirv.failure};
  if (target != Target::Spirv) return translate(source, std::move(spirv.value), target, version, options_);

  const std::string_view bytes(reinterpret_cast<const char*>(spirv.value.data()),
                               spirv.value.size() * sizeof(std::uint32_t));
  Module module{source.stage, target, {}, std::string(bytes), source.reflection};
  module.reflection.version = version;
  return {std::move(module)};
}

const Outcome<std::shared_ptr<const Module>>& Backend::moduleFor(const UniqueStage& stage, Target target,
                                                                 std::uint32_t version) {
  const Hash key = Hasher().add(stage.hash, target, version).finish();
  return modules_.get(key, [&]() -> Outcome<std::shared_ptr<const Module>> {
    Outcome<Module> made = make(stage, target, version);
    if (!made.failure.empty()) return {nullptr, std::move(made.failure)};
    Hasher hasher;
    addAuthorsFacts(hasher.add(hashText(made.value.code), version), made.value.reflection);
    for (const Resource& resource : made.value.reflection.resources)
      hasher.add(resource.slot.set, resource.slot.binding);
    made.value.id = hasher.finish().hex().substr(0, 16);
    return {keep({key, std::make_shared<const Module>(std::move(made.value))})};
  });
}

std::shared_ptr<const Module> Backend::keep(const KeyedModule& made) {
  bytes_ += made.module->code.capacity() + bytesOf(made.module->reflection);
  const std::lock_guard lock(keysMutex_);
  keys_[made.module.get()] = made.key;
  return made.module;
}

KeyedModules Backend::modulesOf(const Shader& shader) {
  KeyedModules modules;
  std::unordered_set<const Module*> seen;
  const std::lock_guard lock(keysMutex_);
  const auto add = [&](const Program& program) {
    for (const std::shared_ptr<const Module>& module : program.stages) {
      if (seen.insert(module.get()).second) modules.push_back({keys_.at(module.get()), module});
    }
  };
  forEachPass(shader, [&](const Pass& pass) {
    for (const Variant& variant : pass.variants) {
      for (const std::shared_ptr<const Program>& program : variant.programs) {
        if (program != nullptr) add(*program);
      }
    }
  });
  return modules;
}

void Backend::adopt(const KeyedModules& modules) {
  for (const KeyedModule& made : modules)
    modules_.get(made.key, [&]() -> Outcome<std::shared_ptr<const Module>> { return {keep(made)}; });
}

}  // namespace shaderlab::backend
