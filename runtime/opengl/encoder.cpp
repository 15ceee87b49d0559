#include "runtime/opengl/encoder.h"

#include <algorithm>
#include <utility>

#include "runtime/opengl/states.h"

namespace shaderlab::opengl {

Encoder::Encoder(const Api& gl, Storage& storage, Meshes& meshes)
    : gl_(gl), storage_(storage), meshes_(meshes), alignment_(gl.integer(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT)) {
  gl.GenBuffers(1, &uniforms_);
}

Encoder::~Encoder() { gl_.DeleteBuffers(1, &uniforms_); }

void Encoder::encode(std::span<const frame::Step> steps) {
  if (!gl_.isEmbedded) gl_.Enable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  leaveTarget();
  staging_.fill(steps, alignment_);
  gl_.BindBuffer(GL_UNIFORM_BUFFER, uniforms_);
  gl_.BufferData(GL_UNIFORM_BUFFER, std::ssize(staging_.bytes()), staging_.bytes().data(), GL_STREAM_DRAW);
  for (const frame::Step& step : steps) std::visit([&](const auto& typed) { encode(typed); }, step);
}

void Encoder::reset() {
  leaveTarget();
  setClipDistances(0);
  setDepthRange(false);
  bindings_.unbindSamplers();
  gl_.UseProgram(0);
  gl_.BindVertexArray(0);
}

const LinkedProgram& Encoder::bind(const frame::Invocation& invocation, bool blendsAdvanced) {
  const bool isSameProgram = previous_ != nullptr && previous_->program == invocation.program;
  if (!isSameProgram) linked_ = &programs_.use(*invocation.program, blendsAdvanced);
  const std::span<const std::uint32_t> before = std::exchange(offsets_, staging_.takeOffsets(invocation));
  for (GLuint i = 0; i < offsets_.size(); ++i) {
    if (isSameProgram && offsets_[i] == before[i]) continue;
    gl_.BindBufferRange(GL_UNIFORM_BUFFER, gl_.lastBlockBinding - i, uniforms_, offsets_[i],
                        invocation.program->blocks[i].block->size);
  }
  if (!isSameProgram || !std::ranges::equal(previous_->bindings, invocation.bindings))
    bindings_.bind(invocation, *linked_);
  return *linked_;
}

void Encoder::leaveTarget() {
  resetState(gl_);
  isInTarget_ = false;
  state_.reset();
  previous_ = nullptr;
}

void Encoder::enterTarget() {
  if (std::exchange(isInTarget_, true)) return;
  storage_.attach(target_);
  const auto [x, y, width, height] = target_.area;
  gl_.Viewport(x, y, width, height);
  gl_.Scissor(x, y, width, height);
  gl_.Enable(GL_SCISSOR_TEST);
}

void Encoder::setClipDistances(GLuint count) {
  while (clipDistances_ < count) gl_.Enable(GL_CLIP_DISTANCE0 + clipDistances_++);
  while (clipDistances_ > count) gl_.Disable(GL_CLIP_DISTANCE0 + --clipDistances_);
}

void Encoder::setDepthRange(bool isFromZero) {
  if (isFromZero == isDepthFromZero_) return;
  gl_.require(gl_.has(45, Api::kNever, {"GL_ARB_clip_control", "GL_EXT_clip_control"}), "reversed depth",
              "`glClipControl`");
  gl_.ClipControl(GL_LOWER_LEFT, isFromZero ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
  isDepthFromZero_ = isFromZero;
}

void Encoder::encode(const frame::DeclareStep& step) {
  const auto& [width, height, kind, samples, shape] = step.description;
  const GLenum formats[] = {storage_.floatFormat(), GL_RGBA8, storage_.image(step.output).format, GL_DEPTH32F_STENCIL8,
                            GL_DEPTH_COMPONENT16};
  const ImageDescription description = {width, height, lookUp(formats, kind), samples, shape};
  const ImageDescription* known = storage_.findImage(step.handle);
  if (known && *known == description) return;
  storage_.release(step.handle);
  storage_.createImage(description, step.handle);
}

void Encoder::encode(const frame::TargetStep& step) {
  if (step.conventions.topLeftOrigin || step.conventions.flipY)
    throw Error("OpenGL needs shaders built for a bottom-left origin, with y not flipped");
  setDepthRange(step.conventions.reversedZ);
  leaveTarget();
  target_ = step.attachments;
  enterTarget();
  for (std::size_t i = 0; step.clearColor && i < target_.colorCount(); ++i)
    gl_.ClearBufferfv(GL_COLOR, static_cast<GLint>(i), step.clearColor->data());
  if (step.clearDepth) gl_.ClearBufferfi(GL_DEPTH_STENCIL, 0, *step.clearDepth, 0);
}

void Encoder::encode(const frame::DrawStep& step) {
  const std::uint32_t patchSize = frame::patchSizeOf(step, target_);
  const std::size_t targets = target_.colorCount();
  const bool isAdvanced = targets > 0 && blendsAdvanced(step.state);
  const auto leave = [this] { leaveTarget(); };
  bindings_.prepare(step, target_, leave);
  enterTarget();
  if (isAdvanced) previous_ = nullptr;
  const LinkedProgram& linked = bind(step, isAdvanced);

  // A target that the fragment stage does not write keeps its contents.
  const unsigned written = linked.writtenTargets & ((1U << targets) - 1);
  if (!state_ || state_->first != step.state || state_->second != written) {
    PipelineState state = step.state;
    if (written == 0) state.targets[0].mask = ColorMask::None;
    if (target_.depth == 0)
      state.depthTest = Comparison::Always;  // A framebuffer of the caller's has one all the same.
    state.depthWrite = state.depthWrite && target_.depth != 0;
    state.alphaToCoverage = state.alphaToCoverage && (linked.writtenTargets & 1) != 0;
    apply(gl_, state, targets);
    storage_.selectTargets(written);
    state_.emplace(step.state, written);
  }
  setClipDistances(linked.clipDistances);
  if (patchSize != 0) gl_.PatchParameteri(GL_PATCH_VERTICES, static_cast<GLint>(patchSize));
  if (isAdvanced) gl_.BlendBarrierKHR();

  if (previous_ == nullptr || previous_->program != step.program || previous_->mesh != step.mesh)
    indexType_ = meshes_.bind(step.mesh, step.program->program->stages.at(0)->reflection.inputs, patchSize == 4);
  const GLenum type = indexType_;
  const std::size_t indexSize = type == GL_UNSIGNED_INT ? 4 : type == GL_UNSIGNED_SHORT ? 2 : 1;
  const auto scaled = [&](std::uint32_t indices) { return patchSize == 4 ? indices / 6 * 4 : indices; };
  const auto* offset = reinterpret_cast<const void*>(scaled(step.firstIndex) * indexSize);  // NOLINT(*-int-to-ptr)
  gl_.DrawElementsInstanced(linked.primitive, scaled(step.indexCount), type, offset, step.instances);
  previous_ = isAdvanced || bindings_.hasScratch() ? nullptr : &step;
  bindings_.finish(step, leave);
}

void Encoder::encode(const frame::CopyStep& step) {
  leaveTarget();
  storage_.copy(step.source, step.target);
}

void Encoder::encode(const frame::DispatchStep& step) {
  const auto leave = [this] { leaveTarget(); };
  previous_ = nullptr;
  bindings_.prepare(step, {}, leave);
  bind(step, false);
  gl_.DispatchCompute(step.groups[0], step.groups[1], step.groups[2]);
  bindings_.finish(step, leave);
}

}  // namespace shaderlab::opengl
