#include "shaderlab/assets/scene_player.h"

#include <algorithm>

#include "assets/scene/scene_builder.h"
#include "shaderlab/assets/images.h"

namespace shaderlab::assets {
namespace {

constexpr std::int32_t kDefaultSize = 512;
constexpr std::int32_t kMaxFrames = 10000;
constexpr std::int32_t kMaxBufferSize = 1 << 27;

Texture createTarget(SceneRenderer& renderer, const Node& size, std::int32_t width, std::int32_t height) {
  const std::vector<Node> sides = size ? size.elements() : std::vector<Node>(2);
  if (sides.size() != 2) size.fail("must be a width and a height");
  return renderer.createTarget(sides[0].integer(std::max(width, 1), 1, kMaxImageSize),
                               sides[1].integer(std::max(height, 1), 1, kMaxImageSize));
}

/// A size in bytes, or a list of floats.
std::string bufferContents(const Node& node) {
  if (!node.isArray()) return std::string(node.integer(0, 4, kMaxBufferSize), '\0');
  std::string bytes;
  for (const Node& element : node.elements()) {
    const float number = element.number();
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  return bytes;
}

/// A blit, a copy or a dispatch.
class Step {
 public:
  Step(SceneRenderer& renderer, SceneAssets& assets, const Node& node)
      : renderer_(renderer), node_(node), from_(assets.named(node["from"])), to_(assets.named(node["to"])) {
    node.allow({"from", "to", "pass", "kernel", "groups"}, kMaterialKeys);
    if (!node["shader"]) return;
    material_ = assets.material(node);
    if (!isDispatch() && from_.handle == to_.handle)
      scratch_ = assets.own(renderer.createTarget(to_.width, to_.height));
  }

  void run() {
    if (!material_) return renderer_.copy(from_, to_);
    if (isDispatch()) return dispatch();
    if (scratch_) renderer_.copy(from_, *scratch_);
    std::optional<std::size_t> pass;
    if (node_["pass"]) pass = &choose(node_["pass"]) - passes().data();
    renderer_.blit(scratch_.value_or(from_), to_, *material_, pass);
  }

 private:
  const std::vector<LoadedPass>& passes() const { return material_->shader().subshader().passes; }
  bool isDispatch() const { return passes().front().pass().kind == PassKind::Kernel; }

  /// By name or index; the first where there is neither.
  const LoadedPass& choose(const Node& which) const {
    if (!which.isString()) return passes()[which.integer(0, 0, static_cast<std::int32_t>(passes().size()) - 1)];
    const LoadedPass* pass = material_->shader().subshader().passNamed(which.string());
    if (!pass) which.fail("names no pass or kernel of the shader");
    return *pass;
  }

  /// Colour textures that the kernel writes, and that nothing has set, are the target. Groups cover it unless given.
  void dispatch() {
    const LoadedPass& kernel = choose(node_["kernel"]);
    const Reflection& reflection = kernel.program(material_->values(), {}).program->stages.front()->reflection;
    for (const Resource& resource : reflection.resources) {
      const bool isPicture = resource.kind == ResourceKind::StorageTexture && resource.shape == TextureShape::Flat &&
                             resource.type == ScalarType::Float && resource.components > 2;
      if (isPicture && !material_->values().texture(resource.name)) material_->setTexture(resource.name, to_);
    }
    const auto& threads = reflection.threadGroup;
    std::array<std::uint32_t, 3> groups = {(to_.width + threads[0] - 1) / threads[0],
                                           (to_.height + threads[1] - 1) / threads[1], 1};
    const std::vector<Node> given = node_["groups"].elements();
    if (node_["groups"] && given.size() != groups.size()) node_["groups"].fail("must be three numbers");
    for (std::size_t i = 0; i < given.size(); ++i) groups[i] = given[i].integer(0, 1, INT32_MAX);
    renderer_.dispatch(*material_, kernel.pass().name, groups);
  }

  SceneRenderer& renderer_;
  Node node_;
  Texture from_, to_;
  std::optional<Texture> scratch_;
  std::shared_ptr<Material> material_;
};

}  // namespace

ScenePlayer::ScenePlayer(Options options, LiveShader::DiagnosticHandler onDiagnostics,
                         std::function<std::shared_ptr<SceneRenderer>()> makeRenderer)
    : SceneLoader(std::move(options), std::move(onDiagnostics),
                  {[this](const Image& image) { return renderer().upload(image); },
                   [this](const Texture& texture) { renderer().release(texture); }}),
      starting_(std::async(std::launch::async, std::move(makeRenderer))) {}

struct Playback::State {
  State(ScenePlayer& player, const SceneFile& file) : assets(player, file), renderer(player.renderer()) {}

  SceneAssets assets;
  SceneRenderer& renderer;
  std::optional<Texture> image;
  Texture screen;
  std::unique_ptr<SceneBuilder> builder;
  std::vector<Step> before;
  std::vector<Step> effects;
};

Playback::Playback(ScenePlayer& player, const SceneFile& file) : state_(std::make_unique<State>(player, file)) {
  const Node& scene = file.scene;
  auto& [assets, renderer, image, screen, builder, before, effects] = *state_;
  if (scene["image"]) image = assets.texture(scene["image"]);
  screen =
      createTarget(renderer, scene["size"], image ? image->width : kDefaultSize, image ? image->height : kDefaultSize);
  assets.name("screen", screen);
  for (const auto& [name, target] : scene["targets"].members()) {
    target.allow({"size", "scale"});
    const float scale = std::min(target["scale"].positive(1), 16.0F);
    assets.name(name, createTarget(renderer, target["size"], static_cast<std::int32_t>(screen.width * scale),
                                   static_cast<std::int32_t>(screen.height * scale)));
  }
  for (const auto& [name, buffer] : scene["buffers"].members())
    assets.name(name, renderer.createBuffer(bufferContents(buffer)));

  builder = std::make_unique<SceneBuilder>(assets, scene);
  for (const Node& step : scene["before"].elements()) before.emplace_back(renderer, assets, step);
  for (const Node& step : scene["effects"].elements()) effects.emplace_back(renderer, assets, step);
}

Playback::~Playback() = default;

void Playback::setCamera(const Node& camera) { state_->builder->setCamera(camera); }

void Playback::draw(float time, float delta) {
  auto& [assets, renderer, image, screen, builder, before, effects] = *state_;
  renderer.begin(builder->at(time, delta), screen);
  for (Step& step : before) step.run();
  if (image) {
    renderer.copy(*image, screen);
  } else {
    renderer.drawScene();
  }
  for (Step& step : effects) step.run();
}

Image Playback::read() { return state_->renderer.read(state_->screen); }
ColorSpace Playback::colorSpace() { return state_->assets.colorSpace(); }

void ScenePlayer::draw(const SceneFile& file, const FrameHandler& onFrame) {
  const Node& scene = file.scene;
  Playback playback(*this, file);
  const float delta = 1 / scene["fps"].positive(30);
  for (std::int32_t frame = -scene["warmup"].integer(0, 0, kMaxFrames);
       frame < scene["frames"].integer(1, 1, kMaxFrames); ++frame) {
    playback.draw(scene["time"].number() + static_cast<float>(frame) * delta, delta);
    if (frame >= 0) onFrame(playback.read(), playback.colorSpace());
  }
}

}  // namespace shaderlab::assets
