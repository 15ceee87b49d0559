#include "compiler/backend/foresight.h"

#include "compiler/backend/spirv.h"

namespace shaderlab::backend {

using Instruction = std::span<const std::uint32_t>;
using spirv_cross::SPIRFunction;

// glslang writes `main` first, and each other function after those that it calls.
void noteParameterUses(spirv_cross::ParsedIR& ir) {
  const auto parametersOf = [&](std::uint32_t function) -> auto& {
    return ir.ids[function].get<SPIRFunction>().arguments;
  };
  SPIRFunction::Parameter none = {};
  std::vector<SPIRFunction::Parameter*> roots(ir.ids.size(), &none);  // Of each pointer.
  forEachInstruction(ir.spirv, [&](Instruction words) {
    switch (words[0] & spv::OpCodeMask) {
      case spv::OpFunction:
        for (SPIRFunction::Parameter& parameter : parametersOf(words[2])) roots[parameter.id] = &parameter;
        break;
      case spv::OpAccessChain: roots[words[2]] = roots[words[3]]; break;
      case spv::OpLoad: ++roots[words[3]]->read_count; break;
      case spv::OpStore: ++roots[words[1]]->write_count; break;
      case spv::OpFunctionCall:
        for (std::size_t i = 4; i < words.size(); ++i) {
          ++roots[words[i]]->read_count;
          roots[words[i]]->write_count += parametersOf(words[3])[i - 4].write_count != 0;
        }
        break;
      default: break;
    }
  });
}

std::unordered_set<std::uint32_t> repeatedValuesOf(const spirv_cross::ParsedIR& ir, bool selectsByComponent) {
  std::vector<bool> isComputed(ir.ids.size());
  std::unordered_set<std::uint32_t> repeated;
  const auto repeat = [&](Instruction values) {
    for (const std::uint32_t value : values) {
      if (isComputed[value]) repeated.insert(value);
    }
  };
  forEachInstruction(ir.spirv, [&](Instruction words) {
    const std::uint32_t op = words[0] & spv::OpCodeMask;
    if (op == spv::OpImageSampleDrefImplicitLod || op == spv::OpImageSampleDrefExplicitLod) repeat(words.subspan(4, 1));
    if (op == spv::OpSelect && selectsByComponent && ir.ids[words[1]].get<spirv_cross::SPIRType>().vecsize > 1)
      repeat(words.subspan(3));
    const bool isArithmetic = op >= spv::OpConvertFToU && op <= spv::OpFUnordGreaterThanEqual;
    if (isArithmetic || op == spv::OpExtInst || op == spv::OpFunctionCall || op == spv::OpCompositeConstruct)
      isComputed[words[2]] = true;
  });
  return repeated;
}

}  // namespace shaderlab::backend
