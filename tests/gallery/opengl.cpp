#include "tests/gallery/opengl.h"

#include <algorithm>
#include <cmath>

#include "tests/gallery/opengl_device.h"

namespace shaderlab::test {
namespace {

using vulkan::Model;

constexpr int kLastOpaqueQueue = 2500;

float distance(const Vec3& a, const Vec3& b) { return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]); }

Vec3 moved(const Mat4& matrix, const Vec3& point) {
  Vec3 result = {matrix[12], matrix[13], matrix[14]};
  for (std::size_t i = 0; i < 9; ++i) result[i % 3] += matrix[i / 3 * 4 + i % 3] * point[i / 3];
  return result;
}

class Frame {
 public:
  Frame(const vulkan::Scene& scene, Target target, const std::map<std::uint64_t, Image>& images, std::uint32_t size)
      : scene_(scene), size_(size), device_(target, images), context_({target, scene.conventions}, scene.colorSpace) {
    context_.setTime(scene.time, scene.deltaTime);
    context_.setFog(scene.fog);
    context_.setAmbient(scene.ambient);
    context_.setReflection(scene.reflection());
    context_.setCamera(scene.camera, {size, size, true});
  }

  Image draw() {
    for (Light light : scene_.lights) {
      if (light.shadow) drawShadow(light);
      (light.type == LightType::Directional && main_.intensity == 0 ? main_ : added_.emplace_back()) = light;
    }
    device_.drawInto(device_.createTarget(GL_RGBA32F, size_), device_.createTarget(GL_DEPTH32F_STENCIL8, size_));
    device_.clear(context_.color({scene_.background[0], scene_.background[1], scene_.background[2]}),
                  context_.farDepth());
    if (scene_.skybox) drawSky();

    std::vector<Model> models = scene_.models;
    const auto order = [&](const Model& model) {
      const float away = distance(moved(model.instances[0].transform, {}), scene_.camera.position);
      return std::pair(model.material->queue(), model.material->queue() > kLastOpaqueQueue ? -away : away);
    };
    std::stable_sort(models.begin(), models.end(), [&](const Model& a, const Model& b) { return order(a) < order(b); });
    for (const Model& model : models) drawModel(model);
    return device_.read(size_);
  }

 private:
  void drawPass(Context& context, const LoadedPass& pass, const Model& model) {
    context.setInstancing(model.instancing);
    context.setLightmap(model.lightmap ? &*model.lightmap : nullptr);
    std::vector<Object> objects;
    for (const vulkan::Instance& instance : model.instances)
      context.place(objects.emplace_back(Object{instance.values}), instance.transform);
    const std::size_t most = pass.program(model.material->values(), context.globals).maxInstances;
    for (std::size_t first = 0; first < objects.size(); first += most) {
      const std::size_t count = std::min(most, objects.size() - first);
      const Draw draw(pass, *model.material, context, {&objects[first], count});
      device_.draw(draw, draw.state(), context, *model.mesh, count);
    }
  }

  void drawModel(const Model& model) {
    const bool isShadowed = model.receivesShadows && model.material->queue() <= kLastOpaqueQueue;
    for (const LoadedPass& pass : model.material->shader().subshader().passes) {
      if (pass.pass().kind == PassKind::Grab) {
        const Texture behind = device_.createTarget(GL_RGBA32F, size_);
        device_.copyTo(behind);
        context_.globals.setTexture(pass.pass().grabTexture.empty() ? "_GrabTexture" : pass.pass().grabTexture, behind);
      } else if (vulkan::isForwardPass(pass)) {
        // These two fill the same colours.
        context_.setVertexLights(scene_.vertexLights);
        if (pass.lightMode() == "Vertex") context_.setLegacyLights(scene_.lights);
        for (const Light& light : pass.lightMode() == "ForwardAdd" ? added_ : std::vector{main_}) {
          context_.setLight(light, isShadowed);
          drawPass(context_, pass, model);
        }
      }
    }
  }

  void drawSky() {
    const float width = 1.98F * scene_.camera.farClip;
    Object sky;
    context_.place(
        sky, transform(scene_.camera.position, {}, {width, width, scene_.conventions.rightHanded ? -width : width}));
    context_.setLight(main_, false);
    const Draw draw(scene_.skybox->shader().subshader().passes.front(), *scene_.skybox, context_, {&sky, 1});
    PipelineState state = draw.state();
    state.cull = CullMode::Off;
    device_.draw(draw, state, context_, vulkan::sphereMesh(), 1);
  }

  /// The maps have the size and the fit of the Vulkan renderer's, so that their edges fall on the same pixels.
  void drawShadow(Light& light) {
    std::vector<Vec3> corners;
    for (const Model& model : scene_.models) {
      const auto [low, high] = vulkan::boundsOf(model.mesh->positions);
      for (std::size_t i = 0; model.castsShadows && i < model.instances.size() * 8; ++i) {
        corners.push_back(moved(model.instances[i / 8].transform,
                                {(i & 1 ? low : high)[0], (i & 2 ? low : high)[1], (i & 4 ? low : high)[2]}));
      }
    }
    const auto [low, high] = vulkan::boundsOf(corners);
    const bool isPoint = light.type == LightType::Point;
    light.shadow->center = {(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2};
    light.shadow->radius = 0.75F * distance(low, high) + 0.1F;
    light.shadow->map = isPoint ? device_.createTarget(GL_DEPTH_COMPONENT16, 512, TextureShape::Cube)
                                : device_.createTarget(GL_DEPTH_COMPONENT16, 1024);
    for (std::uint32_t face = 0; face < (isPoint ? 6 : 1); ++face) {
      Context view = context_;
      view.setShadowView(light, face);
      device_.drawInto({}, light.shadow->map, face);
      device_.clear({}, view.farDepth());
      for (const Model& model : scene_.models) {
        const LoadedPass* caster = model.material->shader().subshader().passFor("ShadowCaster");
        if (caster && model.castsShadows && model.material->tag("ForceNoShadowCasting") != "True")
          drawPass(view, *caster, model);
      }
    }
  }

  const vulkan::Scene& scene_;
  std::uint32_t size_;
  OpenGlDevice device_;
  Context context_;
  Light main_ = {.intensity = 0};
  std::vector<Light> added_;
};

}  // namespace

Image drawWithOpenGl(const vulkan::Scene& scene, Target target, const std::map<std::uint64_t, Image>& images,
                     std::uint32_t size) {
  return Frame(scene, target, images, size).draw();
}

}  // namespace shaderlab::test
