#include "assets/scene/scene_assets.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "assets/patterns.h"
#include "compiler/support/spelling.h"
#include "runtime/package/files.h"
#include "shaderlab/assets/images.h"

namespace shaderlab::assets {
namespace {

constexpr std::string_view kPatternPrefix = "pattern:";

/// Enables a keyword in place of the others of its set, which a property's default may have enabled.
/// `!KEYWORD` disables it.
void pin(Material& material, const std::string& keyword) {
  if (keyword.starts_with('!')) return material.setKeyword(keyword.substr(1), false);
  for (const LoadedPass& pass : material.shader().subshader().passes) {
    for (const KeywordSet& set : pass.pass().keywordSets) {
      if (std::find(set.choices.begin(), set.choices.end(), Keywords{keyword}) == set.choices.end()) continue;
      for (const Keywords& choice : set.choices) {
        for (const std::string& other : choice) material.setKeyword(other, false);
      }
    }
  }
  material.setKeyword(keyword, true);
}

/// An image is its name, or an object with that and its settings.
Node sourceOf(const Node& image) {
  if (!image.isObject()) return image;
  image.allow({"image", "wrap", "filter", "srgb", "mipmaps", "cube", "tiling", "offset"});
  return image["image"];
}

bool hasDefaultAsset(const Property& property) {
  return isTexture(property.type) && hasAttribute(property, "DefaultAsset");
}

/// For a `RenderPipeline` or `LightMode` tag.
bool namesUrp(std::string_view tag) { return tag.starts_with("Universal") || tag.starts_with("Lightweight"); }

bool isBuiltInOnly(const LoadedPass& pass) {
  return pass.pass().kind == PassKind::Grab || pass.lightMode() == "Deferred" ||
         (isForwardPass(pass) && !isUrpPass(pass));
}

}  // namespace

SceneAssets::SceneAssets(SceneLoader& loader, const SceneFile& file)
    : loader_(loader), scene_(file.scene), folder_(file.folder), colorSpace_(loader.options().colorSpace) {
  scene_.allow({"size",    "antialias",      "time",     "frames",      "fps",        "warmup",
                "camera",  "background",     "skybox",   "environment", "ambient",    "fog",
                "lights",  "objects",        "ground",   "set",         "keywords",   "demoTextures",
                "maxLod",  "renderPipeline", "deferred", "replacement", "image",      "targets",
                "buffers", "before",         "effects",  "shadows",     "pixelLights"});
  // The first shader decides the colour space, which textures and the other shaders then follow.
  for (const Node& object : scene_["objects"].elements()) {
    for (const Part& part : parts(object)) preload(part.material);
  }
  for (const char* list : {"effects", "before"}) {
    for (const Node& node : scene_[list].elements()) preload(node);
  }
  pipeline_ = choosePipeline();
}

RenderPipeline SceneAssets::choosePipeline() const {
  if (const Node named = scene_["renderPipeline"])
    return namesUrp(named.string()) ? RenderPipeline::Universal : RenderPipeline::BuiltIn;
  bool hasUrp = false, needsBuiltIn = scene_["deferred"].isObject() || scene_["deferred"].boolean();
  for (const auto& [path, live] : shaders_) {
    const std::shared_ptr<const LoadedShader> shader = live->shader();
    const std::vector<LoadedPass>& passes = shader->subshader().passes;
    const bool hasUrpPass = std::ranges::any_of(passes, namesUrp, &LoadedPass::lightMode);
    hasUrp = hasUrp || hasUrpPass || namesUrp(onlyPipelineOf(shader->shader()));
    needsBuiltIn = needsBuiltIn || (!hasUrpPass && std::ranges::any_of(passes, isBuiltInOnly));
  }
  return hasUrp && !needsBuiltIn ? RenderPipeline::Universal : RenderPipeline::BuiltIn;
}

std::string SceneAssets::resolve(const Node& path) const {
  const std::string text = path.string();
  return text.starts_with("builtin:") ? text : utf8Path(nativePath(folder_) / nativePath(text));
}

std::string SceneAssets::use(const std::string& path) {
  if (loader_.onFile) loader_.onFile(path);
  return path;
}

void SceneAssets::warn(const std::string& file, std::string message) const {
  Diagnostics found = {diagnose(Severity::Warning, DiagnosticKind::Render, std::move(message), {file})};
  promoteWarnings(found, options().warningsAsErrors);
  if (hasErrors(found)) throw Error(found[0].message);
  report(found);
}

ColorSpace SceneAssets::colorSpace() {
  if (!colorSpace_) colorSpace_ = ColorSpace::Linear;
  return *colorSpace_;
}

std::shared_ptr<const LoadedShader> SceneAssets::shader(const std::string& path, bool isShared) {
  Options options = loader_.options();
  options.colorSpace = colorSpace_;
  const LoadOptions load = {.target = loader_.target(),
                            .maxLod = scene_["maxLod"].integer(INT32_MAX, 0, INT32_MAX),
                            .renderPipeline = scene_["renderPipeline"].string()};
  std::shared_ptr<const LiveShader>& live = shaders_[path];
  if (!live) {
    live = isShared || loader_.sharesEveryShader
               ? loader_.sharedShader(path, options, load)
               : std::make_shared<LiveShader>(path, options, loader_.onDiagnostics(), load);
    if (loader_.onShader) loader_.onShader(live);
  }
  auto shader = live->shader();
  if (!shader) throw CompileError(fmt::format("`{}` has errors", path));
  colorSpace_ = shader->shader().colorSpace;
  if (!gammaLightIntensity_) gammaLightIntensity_ = shader->shader().gammaLightIntensity;
  return shader;
}

std::shared_ptr<Material> SceneAssets::ownMaterial(const std::string& name) {
  return std::make_shared<Material>(loader_.ownShader(name, colorSpace()));
}

void SceneAssets::preload(const Node& node) {
  if (!node["shader"]) return;
  const std::string path = resolve(node["shader"]);
  if (unityMaterials_.contains(path)) return;
  if (isMaterialFile(path)) {
    unityMaterials_.emplace(path, loadUnityMaterial(use(path)));
  } else if (const std::shared_ptr<const LoadedShader> loaded = shader(path);
             std::ranges::any_of(loaded->shader().properties, hasDefaultAsset)) {
    unityMaterials_.emplace(path, loadDefaults(path, loaded));
  }
}

Material SceneAssets::loadDefaults(const std::string& path, const std::shared_ptr<const LoadedShader>& loaded) {
  ImportLog log;
  const MaterialImporter& importer = loader_.importer();
  const Material imported = importer.load(
      importer.defaultsOf(path), loaded, [&](const Image& image) { return upload(image); }, log);
  for (const std::string& file : log.dependencies) use(file);
  if (!log.diagnostics.empty()) report(log.diagnostics);
  // An imported material has only the keywords that it lists, and this one needs its toggles'.
  Material material(loaded);
  for (const Property& property : loaded->shader().properties) {
    if (hasDefaultAsset(property)) material.setTexture(property.name, *imported.values().texture(property.name));
  }
  return material;
}

Material SceneAssets::loadUnityMaterial(const std::string& path) {
  ImportLog log;
  const auto finish = [&] {
    const ImportLog done = std::exchange(log, {});
    for (const std::string& file : done.dependencies) use(file);
    if (!done.diagnostics.empty()) report(done.diagnostics);
    if (hasErrors(done.diagnostics)) throw CompileError(fmt::format("`{}` has errors", path));
  };
  const std::vector<SourceMaterial> found = loader_.importer().read(path, log);
  finish();
  if (found.size() != 1) throw Error(fmt::format("`{}` holds {} materials, and must hold one", path, found.size()));
  const SourceMaterial& source = found.front();
  // A built-in shader has no project but its material's.
  if (!colorSpace_) colorSpace_ = source.colorSpace;
  if (!gammaLightIntensity_) gammaLightIntensity_ = source.gammaLightIntensity;
  Material material = loader_.importer().load(
      source, shader(source.shader.path, true), [&](const Image& image) { return upload(image); }, log);
  finish();
  return material;
}

std::shared_ptr<Material> SceneAssets::material(const Node& node) {
  preload(node);
  const std::string path = resolve(node["shader"]);
  const auto saved = unityMaterials_.find(path);
  std::shared_ptr<Material> material =
      !node["shader"]
          ? ownMaterial(pipeline_ == RenderPipeline::Universal ? "urp_matte" : "matte")
          : std::make_shared<Material>(saved != unityMaterials_.end() ? saved->second : Material(shader(path)));
  if (node["queue"]) material->queueOverride = node["queue"].integer(0, 0, 5000);
  set(*material, node["set"]);
  for (const Node& keyword : node["keywords"].elements()) pin(*material, keyword.string());
  if (!node["shader"]) return material;

  set(*material, scene_["set"]);
  for (const Node& keyword : scene_["keywords"].elements()) pin(*material, keyword.string());
  for (const std::string& keyword : options().variants.pinned) pin(*material, keyword);
  if (!scene_["demoTextures"].boolean()) return material;
  for (const Property& property : material->shader().shader().properties) {
    const std::string_view suited = patternFor(property);
    if (suited.empty() || material->values().texture(property.name)->handle != 0) continue;
    material->setTexture(property.name, loader_.pattern(suited, colorSpace()));
  }
  return material;
}

void SceneAssets::set(Material& material, const Node& values) {
  for (const auto& [name, value] : values.members()) setValue(material, name, value);
}

void SceneAssets::setValue(Material& material, const std::string& name, const Node& value) {
  const Property* property = material.shader().property(name);
  const bool isColor = value.isString() && value.string().starts_with('#');
  const bool isImage = (value.isString() && !isColor) || value["image"];
  const bool isScalar = value.isNumber() || value.isBoolean();
  if (property) {
    const bool isVector = property->type == PropertyType::Color || property->type == PropertyType::Vector;
    if (isTexture(property->type) != isImage || isScalar != (!isVector && !isImage)) {
      value.fail(fmt::format("does not suit a {} property, which takes {}", nameOf(property->type),
                             isTexture(property->type) ? "an image"
                             : isVector                ? "three or four numbers, or `#RRGGBB`"
                                                       : "a number"));
    }
  } else if (!name.ends_with("_ST")) {
    // Any name may be a uniform that is no property, so only a near miss is worth a word.
    Suggestion suggestion(name);
    for (const Property& known : material.shader().shader().properties) suggestion.consider(known.name);
    if (!suggestion.hint().empty())
      warn("", fmt::format("`{}` has no property `{}`{}", material.shader().shader().name, name, suggestion.hint()));
  }

  if (isImage) {
    material.setTexture(name, texture(value, property));
    const Vec4 tiling = value["tiling"].vec4({1, 1}), offset = value["offset"].vec4();
    if (!property || value["tiling"] || value["offset"])
      material.setTiling(name, {tiling[0], tiling[1]}, {offset[0], offset[1]});
  } else if (property && property->type == PropertyType::Integer && value.isNumber()) {
    material.setInteger(name, value.integer(0, INT32_MIN, INT32_MAX));
  } else if (isScalar) {
    material.setFloat(name, value.isBoolean() ? static_cast<float>(value.boolean()) : value.number());
  } else if (isColor) {
    material.setColor(name, value.vec4());
  } else if (value.isArray()) {
    material.setVector(name, value.vec4({0, 0, 0, property && property->type == PropertyType::Color ? 1.0F : 0.0F}));
  } else if (value["matrix"]) {
    const std::vector<Node> rows = value["matrix"].elements();
    Mat4 matrix = kIdentity;
    for (std::size_t i = 0; i < std::min(rows.size() * 4, matrix.size()); ++i)
      matrix[i % 4 * 4 + i / 4] = rows[i / 4].vec4()[i % 4];
    material.setMatrix(name, matrix);
  } else if (value["array"]) {
    std::vector<Vec4> elements;
    for (const Node& element : value["array"].elements())
      elements.push_back(element.isNumber() ? Vec4{element.number()} : element.vec4());
    material.values().setVectors(name, elements);
  } else {
    value.fail("must be a number, a vector, a colour, or an object with `image`, `matrix` or `array`");
  }
}

Texture SceneAssets::texture(const Node& node, const Property* property) {
  const Node source = sourceOf(node);
  const std::string text = source.string();
  if (text.starts_with('@')) return named(source);
  if (text.starts_with(kPatternPrefix) && !node["wrap"] && !node["filter"] && !node["mipmaps"])
    return loader_.pattern(text.substr(kPatternPrefix.size()), colorSpace());
  return upload(image(node, property));
}

Texture SceneAssets::reflection(const Node& node) {
  const Property property = {.type = PropertyType::Cube};
  const std::string text = sourceOf(node).string();
  if (text.starts_with('@')) return texture(node, &property);
  if (text.starts_with(kPatternPrefix)) return loader_.pattern(text.substr(kPatternPrefix.size()), colorSpace(), true);
  const Image cube = image(node, &property);
  return upload(cube.shape == TextureShape::Cube ? reflectionOf(cube) : cube);
}

Image SceneAssets::image(const Node& node, const Property* property) {
  const Node source = sourceOf(node);
  Image image;
  if (const std::string text = source.string(); text.starts_with(kPatternPrefix)) {
    image = pattern(text.substr(kPatternPrefix.size()), colorSpace());
  } else {
    image = loadImage(use(resolve(source)));
    const bool isColor = node["srgb"].boolean(!property || patternFor(*property) != "normal");
    if (isColor && image.format == TexelFormat::Unorm8 && colorSpace() == ColorSpace::Linear)
      image.format = TexelFormat::Srgb8;
    if (node["cube"].boolean(property && property->type == PropertyType::Cube)) image = toCube(image);
  }
  const auto wrap = static_cast<Wrap>(
      node["wrap"].word({"repeat", "clamp", "mirror", "mirroronce"}, static_cast<std::size_t>(image.sampling.wrap[0])));
  image.sampling = {static_cast<Filter>(node["filter"].word({"point", "bilinear", "trilinear"}, 2)),
                    {wrap, wrap, wrap}};
  image.mipmaps = node["mipmaps"].boolean(true);
  return image;
}

Texture SceneAssets::upload(const Image& image) { return own(loader_.upload(image)); }

void SceneAssets::name(const std::string& name, const Texture& texture) {
  if (!named_.emplace("@" + name, own(texture)).second)
    throw Error(fmt::format("`@{}` names two things; rename one of the scene's `targets` or `buffers`", name));
}

Texture SceneAssets::named(const Node& name) const {
  const auto found = named_.find(name.string("@screen"));
  if (found == named_.end())
    name.fail("must be `@screen`, or `@` and the name of one of the scene's `targets` or `buffers`");
  return found->second;
}

}  // namespace shaderlab::assets
