#include "runtime/vulkan/spirv.h"

#include <unordered_map>

namespace shaderlab::vulkan {
namespace {

// The numbers of the SPIR-V specification: opcodes, execution modes, decorations, built-ins, capabilities and storage.
constexpr std::uint32_t kOpExecutionMode = 16, kOpCapability = 17, kOpTypeBool = 20, kOpTypeInt = 21, kOpTypeFloat = 22,
                        kOpTypeVector = 23, kOpTypeMatrix = 24, kOpTypeArray = 28, kOpTypeStruct = 30,
                        kOpTypePointer = 32, kOpConstant = 43, kOpVariable = 59, kOpDecorate = 71,
                        kOpMemberDecorate = 72;
constexpr std::uint32_t kInvocations = 0, kPointMode = 10, kInputPoints = 19, kInputTrianglesAdjacency = 23,
                        kQuads = 24, kIsolines = 25, kOutputVertices = 26;
constexpr std::uint32_t kBuiltIn = 11, kPatch = 15, kNonWritable = 24, kLocation = 30, kBinding = 33, kSet = 34;
constexpr std::uint32_t kPosition = 0, kClipDistance = 3, kCullDistance = 4;
constexpr std::uint32_t kCanClip = 32, kCanCull = 33;
constexpr std::uint32_t kInput = 1, kOutput = 3, kWorkgroup = 4;

/// What is known of a type, a constant or a variable.
struct Id {
  std::uint64_t components = 0;
  std::uint64_t locations = 1;
  std::uint32_t inner = 0;  ///< What a pointer points to, an array's element, or a constant's value.
  std::optional<std::uint32_t> location;
  Slot slot;
  bool isUnwritten = false;
  bool isPatch = false;
  bool isBuiltInBlock = false;
  std::set<std::uint32_t> unusedMembers;
};

class Reader {
 public:
  explicit Reader(Stage stage) : stage_(stage) {}

  /// SPIR-V has capabilities before decorations, those before types, and a type before what uses it.
  void read(std::uint32_t opcode, std::span<const std::uint32_t> operands) {
    const auto at = [&](std::size_t index) { return index < operands.size() ? operands[index] : 0; };
    switch (opcode) {
      case kOpCapability: facts.capabilities.insert(at(0)); return;
      case kOpExecutionMode: return readMode(at(1), at(2));
      case kOpDecorate:
        if (at(1) == kLocation) ids_[at(0)].location = at(2);
        if (at(1) == kPatch) ids_[at(0)].isPatch = true;
        if (at(1) == kNonWritable) ids_[at(0)].isUnwritten = true;
        if (at(1) == kBinding) ids_[at(0)].slot.binding = at(2);
        if (at(1) == kSet) ids_[at(0)].slot.set = at(2);
        return;
      case kOpMemberDecorate:
        if (at(2) != kBuiltIn) return;
        ids_[at(0)].isBuiltInBlock = true;
        if (!isUsed(at(3))) ids_[at(0)].unusedMembers.insert(at(1));
        return;
      case kOpTypeBool:
      case kOpTypeInt:
      case kOpTypeFloat: ids_[at(0)].components = at(1) == 64 ? 2 : 1; return;
      case kOpTypeVector:
        ids_[at(0)] = {ids_[at(1)].components * at(2), (ids_[at(1)].components * at(2) + 3) / 4};
        return;
      case kOpTypeMatrix:
      case kOpTypeArray: {
        const std::uint32_t count = opcode == kOpTypeArray ? ids_[at(2)].inner : at(2);
        ids_[at(0)] = {ids_[at(1)].components * count, ids_[at(1)].locations * count, at(1)};
        return;
      }
      case kOpTypeStruct:
        for (std::uint32_t member = 0; member + 1 < operands.size(); ++member) {
          if (!ids_[at(0)].unusedMembers.contains(member)) ids_[at(0)].components += ids_[at(member + 1)].components;
        }
        return;
      case kOpTypePointer: ids_[at(0)].inner = at(2); return;
      case kOpConstant: ids_[at(1)].inner = at(2); return;
      case kOpVariable: return readVariable(ids_[at(1)], ids_[ids_[at(0)].inner], at(2));
      default: return;
    }
  }

  ModuleFacts facts;

 private:
  /// glslang declares every member of the built-in block, and a capability only for those that the code names.
  bool isUsed(std::uint32_t builtIn) const {
    return builtIn == kPosition || (builtIn == kClipDistance && facts.capabilities.contains(kCanClip)) ||
           (builtIn == kCullDistance && facts.capabilities.contains(kCanCull));
  }

  void readMode(std::uint32_t mode, std::uint32_t number) {
    if (mode == kInvocations) facts.invocations = number;
    if (mode == kOutputVertices) facts.outputVertices = number;
    if (facts.primitive == Primitive::Points) return;  // A domain stage's point mode overrides its domain.
    if (mode == kPointMode) facts.primitive = Primitive::Points;
    if (mode == kQuads) facts.primitive = Primitive::Triangles;
    if (mode == kIsolines) facts.primitive = Primitive::Lines;
    if (mode >= kInputPoints && mode <= kInputTrianglesAdjacency)
      facts.primitive = static_cast<Primitive>(mode - kInputPoints);
  }

  void readVariable(const Id& variable, const Id& type, std::uint32_t storage) {
    if (variable.isUnwritten) facts.unwritten.push_back(variable.slot);
    if (storage == kWorkgroup) facts.sharedBytes += type.components * 4;
    if (storage != kInput && storage != kOutput) return;
    const bool takesVertices = stage_ >= Stage::Hull && stage_ <= Stage::Geometry;
    const bool isOfVertices = !variable.isPatch && (storage == kInput ? takesVertices : stage_ == Stage::Hull);
    const Id& one = isOfVertices ? ids_[type.inner] : type;
    if (!variable.location && !one.isBuiltInBlock) return;
    Interface& side = storage == kInput ? facts.inputs : facts.outputs;
    (variable.isPatch ? side.perPatch : side.perVertex) += one.components;
    if (variable.location) side.locations = std::max(side.locations, *variable.location + one.locations);
  }

  Stage stage_;
  std::unordered_map<std::uint32_t, Id> ids_;
};

}  // namespace

std::vector<std::uint32_t> wordsOf(const Module& module) {
  std::vector<std::uint32_t> words(module.code.size() / 4);
  std::copy_n(module.code.begin(), words.size() * 4, reinterpret_cast<char*>(words.data()));
  return words;
}

ModuleFacts factsOf(const Module& module) {
  std::vector<std::uint32_t> words = wordsOf(module);
  Reader reader(module.stage);
  forEachInstruction(words, [&](std::uint32_t opcode, auto operands) { reader.read(opcode, operands); });
  return std::move(reader.facts);
}

}  // namespace shaderlab::vulkan
