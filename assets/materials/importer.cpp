// Finding a material's shader and textures, and matching its saved values to the shader's properties.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/materials/importer_state.h"
#include "compiler/project/builtin_ids.h"
#include "compiler/project/paths.h"

namespace shaderlab::assets {
namespace {

/// Throws where the shader cannot be had.
std::string findShader(const AssetReference& shader, const std::string& folder, DependencyTracker& tracker) {
  if (shader.isBuiltin()) {
    const std::string_view name = builtinShaderName(shader.fileId);
    if (!builtinShaderPath(shader.fileId).empty()) return fmt::format("builtin:{}", name);
    throw Error(fmt::format("this material uses Unity's built-in shader {}, which has no counterpart here",
                            name.empty() ? fmt::format("number {}", shader.fileId) : fmt::format("`{}`", name)));
  }
  if (shader.guid.empty()) throw Error("this material names no shader file");
  std::string path = tracker.findAsset(folder, shader.guid);
  if (path.empty()) {
    if (const std::string_view name = standInShaderName(shader.guid); !name.empty())
      return fmt::format("builtin:{}", name);
    throw Error(fmt::format("no .meta file has the GUID `{}` of this material's shader; name its folder with `-I`",
                            shader.guid));
  }
  if (!hasExtension(path, ".shader") && !hasExtension(path, ".shadergraph"))
    throw Error(fmt::format("this material's shader is `{}`, which is not ShaderLab", lastPartOf(path)));
  return path;
}

bool suits(TextureShape shape, PropertyType type) {
  constexpr std::pair<PropertyType, TextureShape> kShapes[] = {{PropertyType::Texture2D, TextureShape::Flat},
                                                               {PropertyType::Texture2DArray, TextureShape::FlatArray},
                                                               {PropertyType::Texture3D, TextureShape::Volume},
                                                               {PropertyType::Cube, TextureShape::Cube}};
  return type == PropertyType::AnyTexture || std::ranges::find(kShapes, std::pair(type, shape)) != std::end(kShapes);
}

/// The texture that a Shader Graph gives the property.
AssetReference defaultAssetOf(const Property& property) {
  const auto found = std::ranges::find(property.attributes, "DefaultAsset", &PropertyAttribute::name);
  return found != property.attributes.end() && !found->arguments.empty() ? AssetReference{found->arguments[0]}
                                                                         : AssetReference();
}

/// Unity keeps the values of every shader that a material has had, so only those of this shader's properties count.
MaterialDescription describeValues(const SourceMaterial& material, const Shader& shader) {
  const UnityMaterial& saved = *material.saved;
  MaterialDescription description = {.name = material.name,
                                     .shader = shader.name,
                                     .keywords = saved.keywords.value_or(Keywords()),
                                     .queue = saved.queue >= 0 ? saved.queue : std::nullopt,
                                     .instancing = saved.instancing.value_or(false),
                                     .disabledPasses = saved.disabledPasses.value_or(Keywords())};
  if (saved.tags) description.tags.insert(saved.tags->begin(), saved.tags->end());
  for (const Property& property : shader.properties) {
    const std::string& name = property.name;
    if (isTexture(property.type)) {
      if (const auto slot = saved.textures.find(name); slot != saved.textures.end())
        description.textures[name] = {slot->second.tiling, slot->second.offset};
    } else if (property.type == PropertyType::Color || property.type == PropertyType::Vector) {
      if (const auto vector = saved.vectors.find(name); vector != saved.vectors.end())
        description.vectors.insert(*vector);
    } else if (const auto number = saved.numbers.find(name); number == saved.numbers.end()) {
      continue;
    } else if (const double value = number->second; property.type == PropertyType::Integer) {
      description.integers[name] =
          std::isnan(value) ? 0 : static_cast<std::int32_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX));
    } else {
      description.floats[name] = static_cast<float>(value);
    }
  }
  return description;
}

}  // namespace

bool isMaterialFile(std::string_view path) { return hasExtension(path, ".mat") || hasExtension(path, ".asset"); }

void ImportLog::append(const ImportLog& other) {
  diagnostics.insert(diagnostics.end(), other.diagnostics.begin(), other.diagnostics.end());
  dependencies.insert(dependencies.end(), other.dependencies.begin(), other.dependencies.end());
  queries.insert(queries.end(), other.queries.begin(), other.queries.end());
}

void addQueries(const DependencyTracker& tracker, ImportLog& log) {
  const auto queries = std::make_shared<QueryLog>();
  std::set<std::string> files;
  tracker.report(*queries, files);
  log.append({{}, {files.begin(), files.end()}, {queries}});
}

void MaterialImporter::State::report(ImportLog& log, Severity severity, DiagnosticKind kind, const std::string& path,
                                     std::string message) {
  Diagnostics found = {diagnose(severity, kind, std::move(message), {database.tree.shown(path)})};
  promoteWarnings(found, options.warningsAsErrors);
  log.append({found});
}

MaterialDescription MaterialImporter::State::describe(const SourceMaterial& material, const Shader& shader,
                                                      const TextureSink& sink, TextureResults& known,
                                                      const std::string& scope, ImportLog& log) {
  DependencyTracker tracker(database);
  const auto import = [&](const std::string& path) {
    TextureResult result;
    DependencyTracker own(database);
    try {
      result.description = sink(TextureSource(path, material.colorSpace, own), result.log);
    } catch (const Error& error) {
      result.problem = fmt::format("cannot read `{}`: {}", database.tree.shown(path), error.what());
    }
    addQueries(own, result.log);
    return result;
  };
  const auto imageFor = [&](const AssetReference& texture, const std::string& owner, const Property& property) {
    if (texture.isBuiltin() && texture.fileId == 0) throw Error("it is one of Unity's built-in textures");
    if (texture.isBuiltin()) throw Error(fmt::format("it is Unity's built-in texture number {}", texture.fileId));
    const std::string path = texture.guid.empty() ? owner : tracker.findAsset(parentOf(owner), texture.guid);
    if (path.empty()) throw Error(fmt::format("no .meta file has the GUID `{}`", texture.guid));
    const TextureResult& result = known.get(fmt::format("{}|{}|{}", scope, static_cast<int>(material.colorSpace), path),
                                            [&] { return import(path); });
    log.append(result.log);
    if (!result.description) throw Error(result.problem);
    if (!suits(result.description->shape, property.type))
      throw Error(
          fmt::format("`{}` is not imported as a {} texture", database.tree.shown(path), nameOf(property.type)));
    return *result.description;
  };

  MaterialDescription description = describeValues(material, shader);
  for (const Property& property : shader.properties) {
    if (!isTexture(property.type)) continue;
    const auto saved = material.saved->textures.find(property.name);
    const bool isOwn = saved != material.saved->textures.end() && !hasAttribute(property, "NonModifiableTextureData");
    const AssetReference texture = isOwn ? saved->second.texture : defaultAssetOf(property);
    try {
      if (texture)
        description.textures[property.name].image =
            imageFor(texture, isOwn ? material.path : material.shader.path, property);
    } catch (const Error& error) {
      report(log, Severity::Warning, DiagnosticKind::Material, material.path,
             fmt::format("`{}` keeps its default texture: {}", property.name, error.what()));
    }
  }
  addQueries(tracker, log);
  return description;
}

MaterialImporter::MaterialImporter(Options options, std::span<const std::string> folders)
    : state_(std::make_unique<State>(std::move(options))) {
  for (const std::string& folder : folders)
    state_->database.guids.addFolder(state_->database.tree.files().absolute(folder));
}

MaterialImporter::~MaterialImporter() = default;

std::vector<SourceMaterial> MaterialImporter::read(const std::string& given, ImportLog& log) const {
  const std::string path = state_->database.tree.files().absolute(given), folder = parentOf(path);
  DependencyTracker tracker(state_->database);
  MaterialFile file = tracker.readMaterials(path);
  log.append({file.diagnostics});
  std::vector<SourceMaterial> materials;
  for (UnityMaterial& saved : file.materials) {
    const Project& project = tracker.project(folder);
    const bool isEmbedded = !hasExtension(path, ".mat") || &saved != file.materials.data();
    SourceMaterial material = {path, state_->database.tree.shown(path),
                               isEmbedded ? saved.name : std::string(stemOf(path)), isEmbedded};
    try {
      material.shader.path = findShader(saved.shader, folder, tracker);
    } catch (const Error& error) {
      state_->report(log, Severity::Error, DiagnosticKind::Material, path, error.what());
      continue;
    }
    MaterialUsage usage;
    usage.add(saved);
    // A shader from elsewhere is built for its own project, and the textures must agree with it.
    const Project& settings = saved.shader.isBuiltin() ? project : tracker.project(parentOf(material.shader.path));
    material.shader = {material.shader.path,
                       saved.shader.isBuiltin() && !project.root.empty() ? childOf(project.root, "Assets") : "",
                       usage.keywords, usage.textures, true};
    material.colorSpace = settings.colorSpace;
    material.gammaLightIntensity = settings.gammaLightIntensity;
    material.saved = std::make_shared<UnityMaterial>(std::move(saved));
    materials.push_back(std::move(material));
  }
  addQueries(tracker, log);
  return materials;
}

SourceMaterial MaterialImporter::defaultsOf(const std::string& shader) const {
  const std::string path = state_->database.tree.files().absolute(shader);
  return {.path = path,
          .shownPath = state_->database.tree.shown(path),
          .shader = {path},
          .saved = std::make_shared<UnityMaterial>()};
}

std::string MaterialImporter::findNamed(const std::string& near, const std::string& name) const {
  return state_->database.materials.findNamed(parentOf(state_->database.tree.files().absolute(near)), name);
}

Material MaterialImporter::load(const SourceMaterial& material, std::shared_ptr<const LoadedShader> shader,
                                const std::function<Texture(const Image&)>& upload, ImportLog& log) const {
  SourceMaterial built = material;
  built.colorSpace = shader->shader().colorSpace;
  std::map<std::string, std::uint64_t> handles;
  const auto sink = [&](const TextureSource& source, ImportLog&) {
    const Image image = source.import();
    handles[source.path()] = upload(image).handle;
    return source.describe(image, source.path());
  };
  State::TextureResults known;
  const MaterialDescription description = state_->describe(built, shader->shader(), sink, known, "", log);
  return makeMaterial(description, std::move(shader),
                      [&](const TextureDescription& texture) { return handles.at(texture.file); });
}

MaterialDescription MaterialImporter::describe(const SourceMaterial& material, const Shader& shader,
                                               ImportLog& log) const {
  const FileTree& tree = state_->database.tree;
  const auto sink = [&](const TextureSource& source, ImportLog&) {
    return source.describe(source.import(), tree.shown(source.path()));
  };
  MaterialDescription description = state_->describe(material, shader, sink, state_->described, "", log);
  description.package = tree.shown(material.shader.path);
  return description;
}

void MaterialImporter::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
  state_->pool.forEach(count, work);
}

}  // namespace shaderlab::assets
