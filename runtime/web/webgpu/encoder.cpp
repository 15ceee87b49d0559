#include "runtime/web/webgpu/encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace shaderlab::webgpu {
namespace {

/// The most that `minUniformBufferOffsetAlignment` can be.
constexpr std::size_t kAlignment = 256;

std::string operationsJson(std::string_view load, std::string_view store, bool clears) {
  return fmt::format(R"("{}":"{}","{}":"store")", load, clears ? "clear" : "load", store);
}

}  // namespace

Encoder::Encoder(Storage& storage, MeshTable& meshes)
    : storage_(storage), meshes_(meshes), bindings_(storage, [this](std::uint64_t source, std::uint64_t target) {
        encode(frame::CopyStep{source, target});
      }) {}

void Encoder::begin() {
  pass_ = {};
  previous_ = nullptr;
  commands_ = call(kDevice, "createCommandEncoder");
}

void Encoder::submit() {
  leavePass();
  call(kQueue, "submit", '[' + call(commands_.id(), "finish").json() + ']');
  bindings_.releaseScratch();
}

void Encoder::run(std::span<const frame::Step> steps) {
  uploadUniforms(steps);
  begin();
  for (const frame::Step& step : steps) std::visit([&](const auto& typed) { encode(typed); }, step);
  submit();
}

void Encoder::drawMipmaps(std::uint64_t image) {
  begin();
  copies_.drawMipmaps(commands_, storage_.image(image));
  submit();
}

void Encoder::uploadUniforms(std::span<const frame::Step> steps) {
  staging_.fill(steps, kAlignment);
  if (uniforms_ == 0 || staging_.bytes().size() > uniformsSize_) {
    storage_.release(uniforms_);
    uniformsSize_ = std::bit_ceil(std::max(staging_.bytes().size(), kAlignment));
    uniforms_ = storage_.createBuffer({}, BufferUse::Uniforms, uniformsSize_);
  }
  call(kQueue, "writeBuffer",
       fmt::format("{},0,{}", storage_.buffer(uniforms_).buffer.json(), bytesJson(staging_.bytes())));
}

void Encoder::leavePass() {
  if (pass_) call(std::exchange(pass_, {}).id(), "end");
  previous_ = nullptr;
}

void Encoder::enterTarget(const std::optional<Vec4>& clearColor, std::optional<float> clearDepth) {
  if (pass_) return;
  TargetFormats formats;
  std::vector<Object> views;
  const auto viewOf = [&](const DeviceImage& image) {
    formats.samples = image.samples;
    return views.emplace_back(image.viewOf(0, target_.face)).json();
  };
  std::string json = R"({"colorAttachments":[)";
  for (std::size_t i = 0; i < target_.colorCount(); ++i) {
    const DeviceImage& image = storage_.image(target_.colors[i]);
    formats.colors.push_back(image.format);
    json += fmt::format(R"({}{{"view":{},{},"clearValue":[{}]}})", i > 0 ? "," : "", viewOf(image),
                        operationsJson("loadOp", "storeOp", clearColor.has_value()),
                        fmt::join(clearColor.value_or(Vec4()), ","));
  }
  json += ']';
  if (target_.depth != 0) {
    const DeviceImage& image = storage_.image(target_.depth);
    formats.depth = image.format;
    json += fmt::format(
        R"(,"depthStencilAttachment":{{"view":{},"depthClearValue":{},{}{}}})", viewOf(image), clearDepth.value_or(0),
        operationsJson("depthLoadOp", "depthStoreOp", clearDepth.has_value()),
        image.hasStencil() ? ',' + operationsJson("stencilLoadOp", "stencilStoreOp", clearDepth.has_value()) : "");
  }
  formats_ = &*allFormats_.insert(std::move(formats)).first;
  pass_ = call(commands_.id(), "beginRenderPass", json + '}');
  const auto [x, y, width, height] = target_.area;
  call(pass_.id(), "setViewport", fmt::format("{},{},{},{},0,1", x, y, width, height));
}

Command Encoder::commandFor(const frame::Invocation& invocation, const Bindings::Groups& groups) {
  Command command{.pass = pass_.id()};
  const std::span<const std::uint32_t> offsets = staging_.takeOffsets(invocation);
  const bool isSameLayout = previous_ != nullptr && groups.layout == groups_.layout;
  for (std::size_t i = 0, first = 0; i < groups.layout->groups.size(); ++i) {
    const std::span own = offsets.subspan(first, invocation.program->program->stages[i]->reflection.blocks.size());
    if (!isSameLayout || groups.ids[i] != groups_.ids[i] ||
        !std::ranges::equal(own, offsets_.subspan(first, own.size())))
      command.groups[i] = {groups.ids[i], static_cast<std::uint32_t>(own.size()), own.data()};
    first += own.size();
  }
  offsets_ = offsets;
  groups_ = groups;
  return command;
}

/// A pass's attributes lie in one buffer, as WebGPU promises only eight.
void Encoder::setMesh(const frame::DrawStep& step, Command& command) {
  frame::StoredMesh<std::monostate>& mesh = meshes_.at(step.mesh);
  const auto createIndices = [&](std::span<const std::byte> bytes) {
    return storage_.createBuffer(bytes, BufferUse::Indices);
  };
  command.indices = storage_.buffer(mesh.indices(false, createIndices)).buffer.id();
  const std::vector<Attribute>& inputs = step.program->program->stages.front()->reflection.inputs;
  if (inputs.empty()) return;
  std::string key;
  for (const Attribute& input : inputs) key.append(input.semantic).push_back(static_cast<char>(input.type));
  std::uint64_t& handle = mesh.buffers[{key, {}}];
  if (handle == 0) {
    std::vector<VertexValue> vertices(mesh.source->positions.size() * inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const std::vector<VertexValue> stream = vertexStream(*mesh.source, inputs[i].semantic, inputs[i].type);
      for (std::size_t vertex = 0; vertex < stream.size(); ++vertex)
        vertices[vertex * inputs.size() + i] = stream[vertex];
    }
    handle = storage_.createBuffer(std::as_bytes(std::span(vertices)), BufferUse::Vertices);
  }
  command.vertices = storage_.buffer(handle).buffer.id();
}

void Encoder::encode(const frame::DeclareStep& step) {
  const auto& [width, height, kind, samples, shape] = step.description;
  const std::string formats[] = {kFloatFormat, "rgba8unorm", storage_.image(step.output).format,
                                 hasFeature("depth32float-stencil8") ? "depth32float-stencil8" : "depth24plus-stencil8",
                                 "depth16unorm"};
  ImageDescription description = {width,   height, formats[static_cast<std::size_t>(kind)],
                                  samples, shape,  shape == TextureShape::Cube ? 6U : 1U};
  if (samples > 1 && description.format == "rgba32float")
    description.format = "rgba16float";  // It cannot have samples.
  const ImageDescription* known = storage_.findImage(step.handle);
  if (known != nullptr && *known == description) return;
  storage_.release(step.handle);
  storage_.createImage(description, step.handle);
}

void Encoder::encode(const frame::TargetStep& step) {
  if (!step.conventions.topLeftOrigin || step.conventions.flipY)
    throw Error("WebGPU needs shaders built for a top-left origin, with y not flipped");
  leavePass();
  target_ = step.attachments;
  enterTarget(step.clearColor, step.clearDepth);
}

void Encoder::encode(const frame::DrawStep& step) {
  const bool isSameProgram = previous_ != nullptr && previous_->program == step.program;
  if (!isSameProgram) frame::patchSizeOf(step, target_);  // For its checks.
  const bool keepsGroups =
      isSameProgram && !bindings_.hasScratch() && std::ranges::equal(previous_->bindings, step.bindings);
  const Bindings::Groups groups =
      keepsGroups ? groups_ : bindings_.prepare(step, target_, storage_.buffer(uniforms_).buffer);
  enterTarget();
  const bool isSameLayout = previous_ != nullptr && groups.layout == groups_.layout;
  Command command = commandFor(step, groups);
  if (!isSameLayout || previous_->state != step.state) {
    command.pipeline = Pipelines::pipelineFor(*groups.layout, step, *formats_).id();
    command.stencilReference = step.state.stencilTest ? step.state.stencilReference : -1;
  }
  if (!isSameLayout || previous_->mesh != step.mesh) setMesh(step, command);
  std::ranges::copy(std::array{step.indexCount, step.instances, step.firstIndex}, command.counts);
  issue(command);
  previous_ = &step;
  bindings_.finish();
}

void Encoder::encode(const frame::CopyStep& step) {
  leavePass();
  copies_.copy(commands_, storage_.image(step.source), storage_.image(step.target));
}

void Encoder::encode(const frame::DispatchStep& step) {
  leavePass();
  const Bindings::Groups groups = bindings_.prepare(step, {}, storage_.buffer(uniforms_).buffer);
  pass_ = call(commands_.id(), "beginComputePass");
  Command command = commandFor(step, groups);
  command.pipeline = Pipelines::kernelFor(*groups.layout).id();
  command.isDispatch = 1;
  std::ranges::copy(step.groups, command.counts);
  issue(command);
  leavePass();
  bindings_.finish();
}

}  // namespace shaderlab::webgpu
