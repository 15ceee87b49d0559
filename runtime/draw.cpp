#include "shaderlab/draw.h"

#include <bit>
#include <cstring>

#include "runtime/draw_plan.h"

namespace shaderlab {
namespace {

Comparison reversed(Comparison comparison) {
  switch (comparison) {
    case Comparison::Less: return Comparison::Greater;
    case Comparison::LEqual: return Comparison::GEqual;
    case Comparison::Greater: return Comparison::Less;
    case Comparison::GEqual: return Comparison::LEqual;
    default: return comparison;
  }
}

using Words = std::array<const std::uint32_t*, DrawPlan::kScopeCount>;

Words wordsOf(const Scopes& scopes, const DrawPlan& plan) {
  return {scopes.objects.empty() ? nullptr : scopes.objects[0].values.words().data(), scopes.material.words().data(),
          scopes.globals.words().data(), plan.constants.data()};
}

template <std::size_t Bytes>
void copyAll(const std::vector<DrawPlan::Copy>& copies, const Words& words, char* block) {
  for (const auto& [from, to] : copies) std::memcpy(block + to, words[from.scope] + from.index, Bytes);
}

}  // namespace

inline Scopes Draw::scopes() const { return {objects_, material_, context_.globals}; }

inline std::uint64_t Draw::shape() const {
  return material_.shape() + std::rotl(context_.globals.shape(), 21) +
         (objects_.empty() ? 0 : std::rotl(objects_[0].values.shape(), 42));
}

Draw::Draw(const LoadedPass& pass, const Material& material, const Context& context, std::span<const Object> objects)
    : pass_(pass),
      material_(material.values()),
      context_(context),
      objects_(objects),
      shape_(shape()),
      plan_(pass.caches_->plans.get(
          shape_, [&] { return planDraw(pass.program(material_, context.globals), scopes(), pass.stateProperties_); })),
      program_(plan_ != nullptr ? *plan_->program : pass.program(material_, context.globals)) {}

Texture Draw::texture(Name name) const { return scopes().texture(name); }

PipelineState Draw::resolveState(bool isCounterClockwise) const {
  PipelineState state = pass_.state_;
  for (const auto& [field, target, property] : pass_.dynamicState_) {
    // As in Unity, an object's own values do not reach the render state.
    const Values::Numbers numbers = scopes().numbers(property, objects_.size());
    state.set(field, target, numbers ? static_cast<float>(numberAt(numbers, 0)) : 0);
  }
  if (state.depthTest == Comparison::Disabled) state.depthTest = Comparison::Always;
  for (StencilFace* face : {&state.front, &state.back}) {
    if (face->comparison == Comparison::Disabled) *face = {};
    state.stencilTest = state.stencilTest || *face != StencilFace();
  }
  if (context_.conventions().reversedZ) {
    state.depthTest = reversed(state.depthTest);
    state.depthBiasSlope = 0 - state.depthBiasSlope;
    state.depthBiasConstant = 0 - state.depthBiasConstant;
  }
  state.frontCounterClockwise = isCounterClockwise;
  return state;
}

PipelineState Draw::state() const {
  const bool isMirrored = context_.isMirrored() != (!objects_.empty() && objects_[0].isMirrored);
  const bool isCounterClockwise = context_.conventions().counterClockwise != isMirrored;
  const auto resolve = [&] { return resolveState(isCounterClockwise); };
  if (plan_ == nullptr || shape() != shape_) return resolve();
  const Words words = wordsOf(scopes(), *plan_);
  std::uint64_t hash = (context_.conventions().reversedZ * 2 + isCounterClockwise) * scramble(1);
  for (const auto& [word, weight] : plan_->stateWords) hash += words[word.scope][word.index] * weight;
  const PipelineState* known = pass_.caches_->states.get(hash, resolve);
  return known != nullptr ? *known : resolve();
}

void Draw::fill(const LoadedBlock& block, void* memory) const {
  char* const bytes = static_cast<char*>(memory);
  if (plan_ != nullptr && shape() == shape_) {
    for (const DrawPlan::Block& planned : plan_->blocks) {
      if (planned.block != block.block) continue;
      const Words words = wordsOf(scopes(), *plan_);
      for (const auto [offset, size] : planned.zeros) std::memset(bytes + offset, 0, size);
      copyAll<64>(planned.of64Bytes, words, bytes);
      copyAll<16>(planned.of16Bytes, words, bytes);
      copyAll<4>(planned.of4Bytes, words, bytes);
      for (const LoadedUniform* uniform : planned.others) scopes().write(*uniform, bytes);
      return;
    }
  }
  std::memset(memory, 0, block.block->size);
  for (const LoadedUniform& uniform : block.uniforms) scopes().write(uniform, bytes);
}

}  // namespace shaderlab
