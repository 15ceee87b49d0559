// The calls that load shaders, and make and change materials and values.
#include <algorithm>

#include "runtime/package/manifest.h"
#include "runtime/web/module/state.h"
#include "shaderlab/material_file.h"
#include "shaderlab/package.h"

namespace shaderlab::web {
namespace {

/// A packed file; or a manifest, with the code of the device's target by name.
Shader readPackage(Arguments& given) {
  if (given.flag()) return unpack(given.bytes());
  const std::string_view manifest = given.bytes();
  std::map<std::string_view, std::string_view> files;
  for (std::uint32_t count = given.word(); count > 0; --count) {
    const std::string_view name = given.bytes();
    files[name] = given.bytes();
  }
  return readManifest(manifest, [&](const std::string& name, std::uint64_t) {
    const auto found = files.find(name);
    return found != files.end() ? std::optional<std::string>(found->second) : std::nullopt;
  });
}

/// WebGL 2 has only ESSL 300, so a SubShader that needs more is passed over. Returns whether there was any.
bool dropLaterVersions(Shader& shader) {
  bool hasDropped = false;
  for (SubShader& subshader : shader.subshaders) {
    for (Pass& pass : subshader.passes) {
      for (Variant& variant : pass.variants) {
        std::shared_ptr<const Program>& program = variant.programs[static_cast<std::size_t>(Target::Essl)];
        if (program == nullptr || program->stages.front()->reflection.version == 300) continue;
        program = nullptr;
        hasDropped = true;
      }
    }
  }
  return hasDropped;
}

std::shared_ptr<const LoadedShader> load(Shader shader, const std::string& pipeline) {
  const Target target = state().device->target();
  const bool hasDropped = target == Target::Essl && dropLaterVersions(shader);
  try {
    return std::make_shared<const LoadedShader>(std::move(shader),
                                                LoadOptions{.target = target, .renderPipeline = pipeline});
  } catch (const Error& error) {
    if (!hasDropped) throw;
    throw Error(std::string(error.what()) +
                "; it needs more than WebGL 2 has, which building with `--essl-version 300` names");
  }
}

/// The bits of `Traits` in src/shader.ts.
unsigned traitsOf(const LoadedShader& shader, const std::string& pipeline) {
  bool instances = false, readsDepth = false;
  for (const LoadedPass& pass : shader.subshader().passes) {
    for (const Variant& variant : pass.pass().variants) {
      const Program* program = variant.programs[static_cast<std::size_t>(shader.target().target)].get();
      if (program == nullptr) continue;
      instances = instances || std::ranges::count(variant.keywords, "INSTANCING_ON") > 0;
      for (const auto& module : program->stages) {
        for (const Resource& resource : module->reflection.resources)
          readsDepth =
              readsDepth || resource.name.starts_with("_CameraDepth") || resource.name == "_CameraNormalsTexture";
      }
    }
  }
  return (shader.shader().colorSpace == ColorSpace::Gamma) | (pipeline == "UniversalPipeline") << 1 |
         shader.shader().gammaLightIntensity << 2 | instances << 3 | readsDepth << 4;
}

Values& valuesOf(std::uint32_t id) {
  const std::shared_ptr<Material>* material = state().materials.find(id);
  return material != nullptr ? (*material)->values() : state().values[id];
}

}  // namespace

/// Replies with a byte of traits, and the name. The compiled code holds for either handedness.
SHADERLAB_CALL(loadShader) {
  Shader shader = readPackage(given);
  if (given.flag()) shader.colorSpace = given.choice<ColorSpace>();
  const std::string pipeline = given.flag() ? std::string(given.bytes()) : onlyPipelineOf(shader);
  for (BuiltTarget& target : shader.targets)
    target.conventions.rightHanded = target.conventions.counterClockwise = state().isRightHanded;
  const auto loaded = load(std::move(shader), pipeline);
  reply(static_cast<char>(traitsOf(*loaded, pipeline)) + loaded->shader().name);
  return state().add(state().shaders, loaded);
}

/// From a shader, and a `.material.json` file unless that is empty. The page sets the textures.
SHADERLAB_CALL(createMaterial) {
  const std::shared_ptr<const LoadedShader>& shader = state().shaders[given.word()];
  const std::string_view file = given.bytes();
  return state().add(
      state().materials,
      std::make_shared<Material>(file.empty() ? Material(shader) : makeMaterial(parseMaterialJson(file), shader, {})));
}

SHADERLAB_CALL(cloneMaterial) {
  return state().add(state().materials, std::make_shared<Material>(*state().materials[given.word()]));
}

SHADERLAB_CALL(createValues) { return state().add(state().values, {}); }

SHADERLAB_CALL(release) {
  const std::uint32_t id = given.word();
  state().shaders.erase(id);
  state().materials.erase(id);
  state().values.erase(id);
  return 0;
}

/// One number or four, as Unity's inspector shows them; or a linear colour.
SHADERLAB_CALL(setProperty) {
  Material& material = *state().materials[given.word()];
  const Name name = given.bytes();
  std::vector<float> numbers;
  given.list(numbers);
  const Property* property = material.shader().property(name);
  if (numbers.size() > 1) {
    Vec4 vector = {0, 0, 0, property != nullptr && property->type == PropertyType::Color ? 1.0F : 0.0F};
    std::copy_n(numbers.begin(), std::min(numbers.size(), vector.size()), vector.begin());
    if (!given.flag()) {
      material.setVector(name, vector);
      return 0;
    }
    if (material.shader().shader().colorSpace == ColorSpace::Gamma)
      std::transform(vector.begin(), vector.begin() + 3, vector.begin(), linearToSrgb);
    material.values().setVector(name, vector);
  } else if (property != nullptr && property->type == PropertyType::Integer) {
    material.setInteger(name, static_cast<std::int32_t>(numbers.at(0)));
  } else {
    material.setFloat(name, numbers.at(0));
  }
  return 0;
}

SHADERLAB_CALL(setQueue) {
  Material& material = *state().materials[given.word()];
  material.queueOverride = given.optional<std::int32_t>();
  return 0;
}

SHADERLAB_CALL(setNumbers) {
  Values& values = valuesOf(given.word());
  const Name name = given.bytes();
  const auto set = [&]<class Element>(void (Values::*setter)(Name, std::span<const Element>)) {
    std::vector<Element> elements;
    given.list(elements);
    (values.*setter)(name, elements);
  };
  const std::uint32_t width = given.word();
  width == 16 ? set(&Values::setMatrices) : width == 4 ? set(&Values::setVectors) : set(&Values::setFloats);
  return 0;
}

SHADERLAB_CALL(setInteger) {
  Values& values = valuesOf(given.word());
  const Name name = given.bytes();
  values.setInteger(name, given.next<std::int32_t>());
  return 0;
}

SHADERLAB_CALL(setKeyword) {
  Values& values = valuesOf(given.word());
  const Name name = given.bytes();
  values.setKeyword(name, given.flag());
  return 0;
}

/// With no texture, a property gets its default.
SHADERLAB_CALL(setTexture) {
  const std::uint32_t id = given.word();
  const Name name = given.bytes();
  const bool isSet = given.flag();
  Texture texture = given.texture();
  const std::shared_ptr<Material>* material = state().materials.find(id);
  if (material != nullptr && texture.handle != 0) {
    (*material)->setTexture(name, texture);
    return 0;
  }
  const Property* property = material != nullptr && !isSet ? (*material)->shader().property(name) : nullptr;
  if (property != nullptr) texture.builtin = defaultTexture(*property);
  valuesOf(id).setTexture(name, texture);
  return 0;
}

}  // namespace shaderlab::web
