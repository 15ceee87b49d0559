#include "runtime/web/webgpu/states.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace shaderlab::webgpu {
namespace {

constexpr std::string_view kFactors[] = {"zero",
                                         "one",
                                         "dst",
                                         "src",
                                         "one-minus-dst",
                                         "src-alpha",
                                         "one-minus-src",
                                         "dst-alpha",
                                         "one-minus-dst-alpha",
                                         "src-alpha-saturated",
                                         "one-minus-src-alpha"};
constexpr std::string_view kBlendOps[] = {"add", "subtract", "reverse-subtract", "min", "max"};
constexpr std::string_view kComparisons[] = {"always",  "never",     "less",          "equal", "less-equal",
                                             "greater", "not-equal", "greater-equal", "always"};
constexpr std::string_view kStencilOps[] = {
    "keep", "zero", "replace", "increment-clamp", "decrement-clamp", "invert", "increment-wrap", "decrement-wrap"};
constexpr std::string_view kCullModes[] = {"none", "front", "back"};
constexpr std::string_view kWraps[] = {"repeat", "clamp-to-edge", "mirror-repeat"};

template <std::size_t N, class Enum>
std::string_view wordFor(const std::string_view (&words)[N], Enum value) {
  return words[static_cast<std::size_t>(value)];
}

bool writesTarget(const Reflection& fragment, std::size_t location) {
  return std::ranges::count(fragment.outputs, location, &Attribute::location) > 0;
}

std::string blendJson(BlendOp op, BlendFactor source, BlendFactor destination) {
  if (op >= BlendOp::Min) source = destination = BlendFactor::One;  // These ignore them, and WebGPU wants that said.
  return fmt::format(R"({{"operation":"{}","srcFactor":"{}","dstFactor":"{}"}})", wordFor(kBlendOps, op),
                     wordFor(kFactors, source), wordFor(kFactors, destination));
}

std::string faceJson(const StencilFace& face) {
  return fmt::format(R"({{"compare":"{}","passOp":"{}","failOp":"{}","depthFailOp":"{}"}})",
                     wordFor(kComparisons, face.comparison), wordFor(kStencilOps, face.pass),
                     wordFor(kStencilOps, face.fail), wordFor(kStencilOps, face.depthFail));
}

}  // namespace

std::string rasterJson(const PipelineState& state, const TargetFormats& formats, const Reflection& fragment) {
  if (state.conservative) throw Error("WebGPU has no `Conservative True`");
  if (!state.depthClip && !hasFeature("depth-clip-control"))
    throw Error("`ZClip False` needs a `GPUDevice` that was requested with the feature `depth-clip-control`");
  std::string json = fmt::format(
      R"("primitive":{{"cullMode":"{}","frontFace":"{}","unclippedDepth":{}}},"multisample":{{"count":{},"alphaToCoverageEnabled":{}}})",
      wordFor(kCullModes, state.cull), state.frontCounterClockwise ? "ccw" : "cw", !state.depthClip, formats.samples,
      state.alphaToCoverage && formats.samples > 1 && !formats.colors.empty() && writesTarget(fragment, 0));
  if (formats.depth.empty()) return json;
  json += fmt::format(
      R"(,"depthStencil":{{"format":"{}","depthWriteEnabled":{},"depthCompare":"{}","depthBias":{},"depthBiasSlopeScale":{})",
      formats.depth, state.depthWrite, wordFor(kComparisons, state.depthTest), std::lround(state.depthBiasConstant),
      std::isfinite(state.depthBiasSlope) ? state.depthBiasSlope : 0);
  if (state.stencilTest && formats.depth.ends_with("stencil8")) {
    json += fmt::format(R"(,"stencilFront":{},"stencilBack":{},"stencilReadMask":{},"stencilWriteMask":{})",
                        faceJson(state.front), faceJson(state.back), state.stencilReadMask, state.stencilWriteMask);
  }
  return json + '}';
}

std::string targetsJson(const PipelineState& state, const TargetFormats& formats, const Reflection& fragment) {
  std::string json;
  for (std::size_t i = 0; i < formats.colors.size(); ++i) {
    const TargetState& target = state.targets[i];
    if (const BlendOp op = std::max(target.colorOp, target.alphaOp);
        op > BlendOp::Max && (target.blends() || isLogical(op)))
      throw Error("WebGPU has no `BlendOp " + spell(StateType::BlendOp, op) +
                  "`; blend in the shader, with a GrabPass");
    const unsigned mask = target.writes(ColorMask::R) | target.writes(ColorMask::G) << 1 |
                          target.writes(ColorMask::B) << 2 | target.writes(ColorMask::A) << 3;
    json += fmt::format(R"({}{{"format":"{}","writeMask":{})", i > 0 ? "," : "", formats.colors[i],
                        writesTarget(fragment, i) ? mask : 0);
    if (target.blends() && writesTarget(fragment, i)) {
      json += fmt::format(R"(,"blend":{{"color":{},"alpha":{}}})",
                          blendJson(target.colorOp, target.srcColor, target.dstColor),
                          blendJson(target.alphaOp, target.srcAlpha, target.dstAlpha));
    }
    json += '}';
  }
  return json;
}

std::string samplerJson(const Sampling& sampling, Comparison comparison) {
  if (std::ranges::count(sampling.wrap, Wrap::MirrorOnce) > 0)
    throw Error("WebGPU has no wrap mode MirrorOnce; use Mirror");
  const bool isAnisotropic =
      sampling.anisotropy > 1 && sampling.filter != Filter::Point;  // Then all filters must be linear.
  return fmt::format(
      R"({{"addressModeU":"{0}","addressModeV":"{1}","addressModeW":"{2}","minFilter":"{3}","magFilter":"{3}","mipmapFilter":"{4}","maxAnisotropy":{5}{6}}})",
      wordFor(kWraps, sampling.wrap[0]), wordFor(kWraps, sampling.wrap[1]), wordFor(kWraps, sampling.wrap[2]),
      sampling.filter == Filter::Point ? "nearest" : "linear",
      sampling.filter == Filter::Trilinear || isAnisotropic ? "linear" : "nearest",
      isAnisotropic ? sampling.anisotropy : 1,
      comparison != Comparison::Disabled ? fmt::format(R"(,"compare":"{}")", wordFor(kComparisons, comparison)) : "");
}

}  // namespace shaderlab::webgpu
