// Unity's render and sampler states as Vulkan's. The functions that an engine needs too are declared in `pipelines.h`.
#pragma once

#include "shaderlab/vulkan/pipelines.h"

namespace shaderlab::vulkan {

VkStencilOpState stencilOf(const StencilFace& face, const PipelineState& state);
/// A target that the fragment stage does not write keeps its contents.
VkPipelineColorBlendAttachmentState blendOf(const TargetState& target, bool isWritten);
VkLogicOp logicOpOf(BlendOp op);

}  // namespace shaderlab::vulkan
