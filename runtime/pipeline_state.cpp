#include "shaderlab/pipeline_state.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace shaderlab {

void PipelineState::set(StateField field, std::size_t target, float number) {
  if (!std::isfinite(number)) number = 0;
  const auto upTo = [&]<class T>(T& value, auto last) {
    value = static_cast<T>(static_cast<int>(std::clamp(number, 0.0F, static_cast<float>(last))));
  };
  constexpr int kLastBlendOp = 35;
  TargetState& blend = targets.at(target);
  switch (field) {
    case StateField::Cull: return upTo(cull, CullMode::Back);
    case StateField::ZTest: return upTo(depthTest, Comparison::Always);
    case StateField::ZWrite: depthWrite = number != 0; return;
    case StateField::ZClip: depthClip = number != 0; return;
    case StateField::OffsetFactor: depthBiasSlope = number; return;
    case StateField::OffsetUnits: depthBiasConstant = number; return;
    case StateField::AlphaToMask: alphaToCoverage = number != 0; return;
    case StateField::Conservative: conservative = number != 0; return;
    case StateField::StencilRef: return upTo(stencilReference, 255);
    case StateField::StencilReadMask: return upTo(stencilReadMask, 255);
    case StateField::StencilWriteMask: return upTo(stencilWriteMask, 255);
    case StateField::StencilCompFront: return upTo(front.comparison, Comparison::Always);
    case StateField::StencilPassFront: return upTo(front.pass, StencilOp::DecrWrap);
    case StateField::StencilFailFront: return upTo(front.fail, StencilOp::DecrWrap);
    case StateField::StencilZFailFront: return upTo(front.depthFail, StencilOp::DecrWrap);
    case StateField::StencilCompBack: return upTo(back.comparison, Comparison::Always);
    case StateField::StencilPassBack: return upTo(back.pass, StencilOp::DecrWrap);
    case StateField::StencilFailBack: return upTo(back.fail, StencilOp::DecrWrap);
    case StateField::StencilZFailBack: return upTo(back.depthFail, StencilOp::DecrWrap);
    case StateField::SrcColor: return upTo(blend.srcColor, BlendFactor::OneMinusSrcAlpha);
    case StateField::DstColor: return upTo(blend.dstColor, BlendFactor::OneMinusSrcAlpha);
    case StateField::SrcAlpha: return upTo(blend.srcAlpha, BlendFactor::OneMinusSrcAlpha);
    case StateField::DstAlpha: return upTo(blend.dstAlpha, BlendFactor::OneMinusSrcAlpha);
    case StateField::ColorOp: return upTo(blend.colorOp, kLastBlendOp);
    case StateField::AlphaOp: return upTo(blend.alphaOp, kLastBlendOp);
    case StateField::ColorMask: return upTo(blend.mask, ColorMask::Rgba);
  }
}

std::size_t PipelineState::hash() const {
  // From `cull` on, every member is made of single bytes, so there is no padding to skip.
  const auto* first = reinterpret_cast<const char*>(this) + offsetof(PipelineState, cull);
  const std::string_view bytes(first,
                               offsetof(PipelineState, targets) + sizeof targets - offsetof(PipelineState, cull));
  const std::hash<float> hashFloat;
  return std::hash<std::string_view>()(bytes) ^ (hashFloat(depthBiasSlope) * 3 + hashFloat(depthBiasConstant));
}

}  // namespace shaderlab
