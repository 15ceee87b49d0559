// Finding a pass's variant from keywords, and preparing its program.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "runtime/choice.h"
#include "runtime/draw_plan.h"
#include "shaderlab/error.h"
#include "shaderlab/loaded_shader.h"

namespace shaderlab {
namespace {

using Origin = LoadedUniform::Origin;

bool contains(const Keywords& keywords, std::string_view keyword) {
  return std::find(keywords.begin(), keywords.end(), keyword) != keywords.end();
}

LoadedUniform loadUniform(const Uniform& uniform, const Pass& pass, bool isInstanced) {
  const std::string_view name = uniform.name;
  const auto loaded = [&](Origin origin, std::string_view source) {
    return LoadedUniform{&uniform, name, origin, source};
  };
  const auto without = [](std::string_view text, std::string_view suffix) {
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
  };
  // Unity's instancing macros make `PropsArray._Color` and `unity_Builtins0Array.unity_ObjectToWorldArray`.
  constexpr std::string_view kInstanced = "Array.";
  if (const std::size_t mark = name.find(kInstanced);
      isInstanced && mark != std::string_view::npos && uniform.arraySize > 0) {
    const std::string_view field = name.substr(mark + kInstanced.size());
    return loaded(Origin::Instances, field.starts_with("unity_") ? without(field, "Array") : field);
  }
  if (name.ends_with("_TexelSize")) return loaded(Origin::TexelSize, without(name, "_TexelSize"));
  if (name.ends_with("_HDR") && uniform.rows == 4) return loaded(Origin::HdrDecode, without(name, "_HDR"));
  for (const KeywordSet& set : pass.keywordSets) {
    if (set.kind != KeywordKind::DynamicBranch) continue;
    for (const Keywords& choice : set.choices) {
      if (contains(choice, name)) return loaded(set.local ? Origin::LocalKeyword : Origin::Keyword, name);
    }
  }
  return loaded(Origin::Initialiser, {});
}

LoadedResource loadResource(const Resource& resource, Stage stage, const Shader& shader) {
  LoadedResource loaded = {&resource, stage, resource.name, samplingFromName(resource.sampler), resource.name};
  constexpr std::string_view kPrefix = "sampler";
  if (!resource.sampler.starts_with(kPrefix)) return loaded;
  // `sampler_PointRepeatTex` is the texture's where a texture has that name.
  const std::string texture = resource.sampler.substr(kPrefix.size());
  const auto isNamed = [&](const Property& property) { return property.name == texture; };
  if (!loaded.sampling || texture == resource.name ||
      std::any_of(shader.properties.begin(), shader.properties.end(), isNamed)) {
    loaded.sampling.reset();
    loaded.sampledLike = texture;
  }
  return loaded;
}

LoadedProgram loadProgram(const std::shared_ptr<const Program>& program, const Pass& pass, const Shader& shader,
                          bool isInstanced) {
  LoadedProgram loaded = {program};
  std::string ids;
  std::optional<std::uint32_t> instances;
  for (const auto& module : program->stages) {
    ids += module->id;
    for (const UniformBlock& block : module->reflection.blocks) {
      LoadedBlock& loadedBlock = loaded.blocks.emplace_back(LoadedBlock{&block, module->stage});
      for (const Uniform& uniform : block.uniforms) {
        if (loadedBlock.uniforms.emplace_back(loadUniform(uniform, pass, isInstanced)).origin != Origin::Instances)
          continue;
        instances = std::min(instances.value_or(uniform.arraySize), uniform.arraySize);
      }
    }
    for (const Resource& resource : module->reflection.resources) {
      loaded.resources.push_back(loadResource(resource, module->stage, shader));
    }
  }
  loaded.key = XXH3_64bits(ids.data(), ids.size());
  loaded.maxInstances = instances.value_or(1);
  return loaded;
}

}  // namespace

/// A variant is known by a string with a bit for each of the pass's keywords.
struct LoadedPass::Index {
  struct Keyword {
    Name name;
    std::size_t bit;
    bool isSkipped;
  };
  struct Set {
    const KeywordSet* set;
    std::vector<std::vector<Keyword>> choices;
  };

  static void setBit(std::string& key, std::size_t bit) {
    key[bit / 8] = static_cast<char>(key[bit / 8] | 1 << bit % 8);
  }
  static bool hasBit(const std::string& key, std::size_t bit) { return (key[bit / 8] >> bit % 8 & 1) != 0; }

  const LoadedProgram& load(const std::string& key);
  [[noreturn]] void reportMissing(const std::string& key, const Keywords& keywords) const;

  const Shader& shader;
  const Pass& pass;
  Target target;
  std::function<Variant(const Keywords&)> compile;
  std::vector<Set> sets;
  std::map<std::string_view, std::size_t> bits;
  std::unordered_map<std::string, const Variant*> built;

  std::shared_mutex mutex;  // Of the rest, which fills as variants are asked for.
  std::unordered_map<std::string, const LoadedProgram*> found;
  std::unordered_map<const Program*, LoadedProgram> programs;
  std::map<Keywords, std::shared_ptr<const Program>> compiled;
};

const LoadedProgram& LoadedPass::Index::load(const std::string& key) {
  Keywords keywords;
  for (const auto& [keyword, bit] : bits) {
    if (hasBit(key, bit)) keywords.emplace_back(keyword);
  }
  const auto variant = built.find(key);
  const std::shared_ptr<const Program> program = (variant != built.end() ? *variant->second
                                                  : compile              ? compile(keywords)
                                                                         : Variant())
                                                     .programs[static_cast<std::size_t>(target)];
  if (!program) reportMissing(key, keywords);

  const std::lock_guard lock(mutex);
  if (variant == built.end()) compiled.emplace(keywords, program);
  auto loaded = programs.find(program.get());
  if (loaded == programs.end())
    loaded =
        programs.emplace(program.get(), loadProgram(program, pass, shader, contains(keywords, "INSTANCING_ON"))).first;
  return *found.emplace(key, &loaded->second).first->second;
}

void LoadedPass::Index::reportMissing(const std::string& key, const Keywords& keywords) const {
  const std::string what = fmt::format("the variant [{}] of pass `{}` in `{}`", fmt::join(keywords, " "),
                                       pass.name.empty() ? "(unnamed)" : pass.name, shader.name);
  if (compile || built.contains(key)) throw Error(fmt::format("{} is not available on {}", what, nameOf(target)));
  if (pass.variants.empty())
    throw Error(what + " was not built, nor any other of that pass; `--pass` or `--strip` left it out");
  std::string options;
  for (const Set& set : sets) {
    const auto isChosen = [&](const Keyword& keyword) { return hasBit(key, keyword.bit); };
    for (const Keyword& keyword : set.choices[chooseAmong(set.choices, isChosen)]) {
      const std::string option =
          set.set->feature.empty() ? " --vary " + keyword.name.text() : " --with " + set.set->feature;
      const bool isUsual = set.set->kind == KeywordKind::MultiCompile && set.set->feature.empty();
      if (!isUsual && !options.ends_with(option)) options += option;
    }
  }
  throw Error(fmt::format("{} was not built; build it with `--variants {}{}`", what, options.empty() ? "all" : "used",
                          options));
}

LoadedPass::LoadedPass(const Shader& shader, Target target, int subshader, int index, const VariantSource& source)
    : pass_(&(subshader < 0 ? shader.fallback->passes : shader.subshaders[subshader].passes)[index]),
      index_(new Index{shader, *pass_, target}),
      caches_(std::make_unique<DrawCaches>()) {
  if (source)
    index_->compile = [&source, subshader, index](const Keywords& keywords) {
      return source(subshader, index, keywords);
    };

  for (const KeywordSet& set : pass_->keywordSets) {
    if (set.kind == KeywordKind::DynamicBranch) continue;
    Index::Set& loaded = index_->sets.emplace_back(Index::Set{&set});
    for (const Keywords& choice : set.choices) {
      std::vector<Index::Keyword>& keywords = loaded.choices.emplace_back();
      for (const std::string& keyword : choice) {
        const std::size_t bit = index_->bits.emplace(keyword, index_->bits.size()).first->second;
        keywords.push_back({keyword, bit, contains(pass_->skippedKeywords, keyword)});
      }
    }
  }
  for (const Variant& variant : pass_->variants) {
    std::string key(index_->bits.size() / 8 + 1, '\0');
    for (const std::string& keyword : variant.keywords) {
      if (const auto bit = index_->bits.find(keyword); bit != index_->bits.end()) Index::setBit(key, bit->second);
    }
    index_->built.emplace(std::move(key), &variant);
  }

  for (const StateFieldInfo& info : stateFields()) {
    for (std::size_t i = 0; i < (isPerTarget(info.field) ? kMaxRenderTargets : 1); ++i) {
      const StateValue& value = pass_->state.get(info.field, i);
      state_.set(info.field, i, value.number);
      if (value.property.empty()) continue;
      const Name name = dynamicState_.emplace_back(DynamicState{info.field, i, value.property}).property;
      if (std::find(stateProperties_.begin(), stateProperties_.end(), name) == stateProperties_.end())
        stateProperties_.push_back(name);
    }
  }
}

LoadedPass::~LoadedPass() = default;
LoadedPass::LoadedPass(LoadedPass&&) noexcept = default;

std::vector<Variant> LoadedPass::compiledVariants() const {
  const std::shared_lock lock(index_->mutex);
  std::vector<Variant> variants;
  for (const auto& [keywords, program] : index_->compiled)
    variants.emplace_back(Variant{keywords}).programs[static_cast<std::size_t>(index_->target)] = program;
  return variants;
}

std::string_view LoadedPass::lightMode() const {
  const auto tag = pass_->tags.find("LightMode");
  return tag == pass_->tags.end() ? std::string_view("Always") : tag->second;
}

const LoadedProgram& LoadedPass::program(const Values& material, const Values& globals) const {
  thread_local std::string key;
  key.assign(index_->bits.size() / 8 + 1, '\0');
  for (const Index::Set& set : index_->sets) {
    const auto isEnabled = [&](const Index::Keyword& keyword) {
      return !keyword.isSkipped &&
             (material.isEnabled(keyword.name) || (!set.set->local && globals.isEnabled(keyword.name)));
    };
    for (const Index::Keyword& keyword : set.choices[chooseAmong(set.choices, isEnabled)])
      Index::setBit(key, keyword.bit);
  }
  {
    const std::shared_lock lock(index_->mutex);
    if (const auto found = index_->found.find(key); found != index_->found.end()) return *found->second;
  }
  return index_->load(std::string(key));
}

}  // namespace shaderlab
