// Reads a manifest or a material file, and checks all that the runtime later takes on trust.

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "runtime/package/manifest.h"
#include "runtime/package/schema.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

using Json = nlohmann::json;

constexpr std::uint32_t kMaxBlockSize = 1U << 26;
constexpr std::uint32_t kMaxTextureSide = 16384;
constexpr std::uint32_t kMaxSet = 31, kMaxBinding = 4095, kMaxLocation = 63;

bool isSane(Slot slot) { return slot.set <= kMaxSet && slot.binding <= kMaxBinding; }

bool fits(const Uniform& uniform, std::uint32_t blockSize) {
  if (uniform.rows < 1 || uniform.rows > 4 || uniform.columns < 1 || uniform.columns > 4) return false;
  if (uniform.offset % 4 != 0 || (uniform.arraySize > 1 && uniform.arrayStride == 0)) return false;
  const std::uint64_t last =
      uniform.offset + std::uint64_t{uniform.arrayStride} * (std::max(uniform.arraySize, 1U) - 1);
  return last + (uniform.columns - 1) * 16 + uniform.rows * 4 <= blockSize;
}

class Reader {
 public:
  template <class T>
  using Ref = T&;

  Shader shader(const Json& root, const CodeReader& readCode) {
    requireFormat(root, "package", kPackageFormat);
    const Json& files = member("files");
    expect(files.is_object());
    for (const auto& file : files.items()) readModule(file.key(), file.value(), readCode);
    Shader shader;
    read(root, shader);
    return shader;
  }

  MaterialDescription material(const Json& root) {
    document_ = "file";
    requireFormat(root, "material", kMaterialFormat);
    MaterialDescription description;
    read(root, description);
    return description;
  }

  template <class T>
  void operator()(std::string_view name, T& value) {
    read(member(name), value);
  }

  template <class T>
  void optional(std::string_view name, T& value) {
    if (object_->contains(name)) (*this)(name, value);
  }

 private:
  void expect(bool condition) const {
    if (!condition) throw Error(fmt::format("the {} has no valid `{}`", document_, name_));
  }

  void requireFormat(const Json& root, std::string_view what, int known) {
    object_ = &root;
    int format = 0;
    (*this)("format", format);
    if (format != known)
      throw Error(fmt::format("the {} has format {}, and this version reads format {}", what, format, known));
  }

  const Json& member(std::string_view name) {
    name_ = name;
    const auto found = object_->find(name);
    expect(found != object_->end());
    return *found;
  }

  template <class T>
  T named(const std::string& name) {
    const std::optional<T> value = fromName<T>(schema::namesOf(T{}), name);
    expect(value.has_value());
    return *value;
  }

  const std::string& string(const Json& json) {
    expect(json.is_string());
    return json.get_ref<const std::string&>();
  }

  template <class T>
  void read(const Json& json, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      expect(json.is_boolean());
      value = json.get<bool>();
    } else if constexpr (std::is_integral_v<T>) {
      expect(json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()));
      value = json.get<T>();
    } else if constexpr (std::is_floating_point_v<T>) {
      expect(json.is_number() || json == "inf" || json == "-inf" || json == "nan");
      value = json.is_number() ? json.get<T>() : std::stod(string(json));
    } else if constexpr (std::is_enum_v<T>) {
      value = named<T>(string(json));
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = string(json);
    } else if constexpr (requires { typename T::mapped_type; }) {
      expect(json.is_object());
      for (const auto& entry : json.items()) read(entry.value(), value[entry.key()]);
    } else if constexpr (requires { value.emplace_back(); }) {
      // One at a time: an element takes far more memory than the text that can claim it.
      expect(json.is_array());
      value.clear();
      for (const Json& element : json) read(element, value.emplace_back());
    } else if constexpr (requires { value.begin(); }) {
      expect(json.is_array() && json.size() == value.size());
      for (std::size_t i = 0; i < value.size(); ++i) read(json[i], value[i]);
    } else {
      const Json* outer = std::exchange(object_, &json);
      schema::members(*this, value);
      object_ = outer;
    }
  }

  void read(const Json& json, KeywordSet& set) {
    read<KeywordSet>(json, set);
    name_ = "choices";
    expect(!set.choices.empty());
  }

  void read(const Json& json, TextureDescription& texture) {
    read<TextureDescription>(json, texture);
    for (const auto& [name, size] :
         {std::pair("width", texture.width), {"height", texture.height}, {"layers", texture.layers}}) {
      name_ = name;
      expect(size >= 1 && size <= kMaxTextureSide);
    }
  }

  template <class T>
  void read(const Json& json, std::optional<T>& value) {
    if (!json.is_null()) read(json, value.emplace());
  }

  StateValue stateValue(const StateFieldInfo& info) {
    const Json& json = member(info.name);
    if (json.is_number()) return json.get<float>();
    const std::string& word = string(json);
    if (const std::optional<float> number = parseStateWord(info.type, word)) return *number;
    expect(word.size() > 2 && word.front() == '[' && word.back() == ']');
    StateValue reference;
    reference.property = word.substr(1, word.size() - 2);
    return reference;
  }

  void read(const Json& json, RenderState& state) {
    const Json* outer = std::exchange(object_, &json);
    const Json& targets = member("targets");
    expect(targets.is_array() && (targets.size() == 1 || targets.size() == kMaxRenderTargets));
    for (const StateFieldInfo& info : stateFields()) {
      for (std::size_t i = 0; i < (isPerTarget(info.field) ? targets.size() : 1); ++i) {
        object_ = isPerTarget(info.field) ? &targets[i] : &json;
        state.set(info.field, stateValue(info), i == 0 ? std::nullopt : std::optional(i));
      }
    }
    object_ = outer;
  }

  void read(const Json& json, std::array<std::shared_ptr<const Program>, kTargetCount>& programs) {
    std::array<Stages, kTargetCount> stages;
    expect(json.is_object());
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      const auto files = json.find(kStageNames[stage]);
      if (files == json.end()) continue;
      expect(files->is_object());
      for (const auto& file : files->items()) {
        const auto module = modules_.find(string(file.value()));
        const auto target = named<Target>(file.key());
        expect(module != modules_.end() && module->second->target == target &&
               module->second->stage == static_cast<Stage>(stage));
        stages[static_cast<std::size_t>(target)].push_back(module->second);
      }
    }
    for (std::size_t target = 0; target < kTargetCount; ++target) {
      if (stages[target].empty()) continue;
      std::shared_ptr<const Program>& program = programs_[stages[target]];
      if (!program) program = std::make_shared<Program>(Program{stages[target]});
      programs[target] = program;
    }
  }

  void readModule(const std::string& name, const Json& json, const CodeReader& readCode) {
    auto module = std::make_shared<Module>();
    schema::Fingerprint code;
    object_ = &json;
    schema::members(*this, *module, code);
    name_ = "files";
    expect(isCodeFileName(name) && name == fileNameOf(*module));
    const Reflection& reflection = module->reflection;
    for (const UniformBlock& block : reflection.blocks) {
      expect(block.size <= kMaxBlockSize && block.size % 16 == 0 && isSane(block.slot));
      for (const Uniform& uniform : block.uniforms) expect(fits(uniform, block.size));
    }
    for (const Resource& resource : reflection.resources) expect(isSane(resource.slot));
    for (const auto* attributes : {&reflection.inputs, &reflection.outputs}) {
      for (const Attribute& attribute : *attributes) expect(attribute.location <= kMaxLocation);
    }
    if (std::optional<std::string> text = readCode(name, code.size)) {
      if (checksumOf(*text) != code.checksum) throw Error(fmt::format("`{}` has been altered or cut short", name));
      module->code = std::move(*text);
    }
    modules_[name] = std::move(module);
  }

  using Stages = std::vector<std::shared_ptr<const Module>>;

  std::string_view document_ = "manifest";
  const Json* object_ = nullptr;
  std::string_view name_;  ///< Of the member being read.
  std::map<std::string, std::shared_ptr<const Module>> modules_;
  std::map<Stages, std::shared_ptr<const Program>> programs_;
};

}  // namespace

Shader readManifest(std::string_view text, const CodeReader& readCode) {
  const Json root = Json::parse(text, nullptr, false);
  if (root.is_discarded()) throw Error("the manifest is not valid JSON");
  return Reader().shader(root, readCode);
}

MaterialDescription parseMaterialJson(std::string_view text) {
  const Json root = Json::parse(text, nullptr, false);
  if (root.is_discarded()) throw Error("the file is not valid JSON");
  return Reader().material(root);
}

}  // namespace shaderlab
