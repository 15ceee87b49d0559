#include "compiler/backend/tidy.h"

#define SPV_ENABLE_UTILITY_CODE
#include <span>
#include <spirv_cross/spirv.hpp>

namespace shaderlab::backend {
namespace {

using Instruction = std::span<const std::uint32_t>;

constexpr std::size_t kFirstOperand = 3;  ///< After the opcode, the type and the result.

spv::Op opOf(Instruction instruction) { return static_cast<spv::Op>(instruction[0] & spv::OpCodeMask); }

struct Id {
  std::uint32_t length = 0;    ///< Of a vector or a vector type.
  std::uint32_t mentions = 0;  ///< Counts literals too, which errs on the safe side.
  std::uint32_t vector = 0;    ///< Where it is a component: of what, and which.
  std::uint32_t lane = 0;
  bool isDropped = false;
};

std::vector<Id> idsOf(const Words& words) {
  std::vector<Id> ids(words[3]);
  forEachInstruction(words, [&](Instruction instruction) {
    bool hasResult = false, hasType = false;
    spv::HasResultAndType(opOf(instruction), &hasResult, &hasType);
    if (hasType) ids[instruction[2]].length = ids[instruction[1]].length;
    if (opOf(instruction) == spv::OpTypeVector) ids[instruction[1]].length = instruction[3];
    if (opOf(instruction) == spv::OpCompositeExtract && ids[instruction[3]].length != 0) {
      ids[instruction[2]].vector = instruction[3];
      ids[instruction[2]].lane = instruction[4];
    }
    // Before the functions, literals are many, and only a decoration can mention a component.
    if (!hasType && opOf(instruction) != spv::OpDecorate && opOf(instruction) < spv::OpFunction) return;
    for (const std::uint32_t word : instruction.subspan(1)) {
      if (word < ids.size()) ++ids[word].mentions;
    }
  });
  return ids;
}

/// The vector whose components, which nothing else uses, start the operands; else 0.
std::uint32_t wholeVectorAt(Instruction operands, const std::vector<Id>& ids) {
  const std::uint32_t vector = ids[operands[0]].vector;
  if (vector == 0 || ids[vector].length > operands.size()) return 0;
  for (std::uint32_t lane = 0; lane < ids[vector].length; ++lane) {
    const Id& part = ids[operands[lane]];
    if (part.vector != vector || part.lane != lane || part.mentions != 2) return 0;
  }
  return vector;
}

}  // namespace

void keepVectorsWhole(Words& words) {
  std::vector<Id> ids = idsOf(words);
  Words joined(words.begin(), words.begin() + kHeaderWords);
  joined.reserve(words.size());
  forEachInstruction(words, [&](Instruction instruction) {
    const bool makesVector = opOf(instruction) == spv::OpCompositeConstruct && ids[instruction[1]].length != 0;
    const std::size_t start = joined.size();
    joined.insert(joined.end(), instruction.begin(),
                  makesVector ? instruction.begin() + kFirstOperand : instruction.end());
    for (std::size_t at = kFirstOperand; makesVector && at < instruction.size();) {
      const std::uint32_t vector = wholeVectorAt(instruction.subspan(at), ids);
      if (vector == 0 || ids[vector].length == ids[instruction[1]].length) {
        joined.push_back(instruction[at++]);
        continue;
      }
      joined.push_back(vector);
      for (std::uint32_t lane = 0; lane < ids[vector].length; ++lane) ids[instruction[at++]].isDropped = true;
    }
    joined[start] = static_cast<std::uint32_t>(joined.size() - start) << spv::WordCountShift | opOf(instruction);
  });
  words.resize(kHeaderWords);
  forEachInstruction(joined, [&](Instruction instruction) {
    if (opOf(instruction) != spv::OpCompositeExtract || !ids[instruction[2]].isDropped)
      words.insert(words.end(), instruction.begin(), instruction.end());
  });
}

}  // namespace shaderlab::backend
