#include "runtime/draw_plan.h"

namespace shaderlab {
namespace {

using Word = DrawPlan::Word;

Word firstWordOf(Name name, const Values& owner, const Scopes& scopes) {
  return {&owner == &scopes.material  ? DrawPlan::kMaterial
          : &owner == &scopes.globals ? DrawPlan::kGlobals
                                      : DrawPlan::kObject,
          static_cast<std::uint32_t>(owner.numbers(name).words - owner.words().data())};
}

class BlockPlanner {
 public:
  BlockPlanner(const LoadedBlock& block, const Scopes& scopes, std::vector<std::uint32_t>& constants)
      : scopes_(scopes),
        constants_(constants),
        plan_{block.block},
        image_(block.block->size / 4),
        words_(image_.size()) {
    for (const LoadedUniform& uniform : block.uniforms) place(uniform);
  }

  DrawPlan::Block finish() {
    constexpr std::uint32_t kShortestGap = 32;
    for (std::uint32_t at = 0; at < words_.size();) {
      std::uint32_t zeros = 0;
      while (at + zeros < words_.size() && words_[at + zeros] == Word() && image_[at + zeros] == 0) ++zeros;
      if (zeros < kShortestGap) {
        at += copyFrom(at);
        continue;
      }
      plan_.zeros.push_back({at * 4, zeros / 4 * 16});
      at += zeros / 4 * 4;
    }
    return std::move(plan_);
  }

 private:
  void place(const LoadedUniform& loaded) {
    using Origin = LoadedUniform::Origin;
    const Uniform& uniform = *loaded.uniform;
    const Values* owner = scopes_.owner(loaded.name);
    const Values::Numbers numbers = scopes_.numbers(loaded.name);
    if (owner == nullptr && loaded.origin != Origin::TexelSize && loaded.origin != Origin::Instances) {
      scopes_.write(loaded, reinterpret_cast<char*>(image_.data()));
    } else if (owner == nullptr || numbers.isInteger || uniform.type != ScalarType::Float || uniform.arraySize != 0) {
      plan_.others.push_back(&loaded);
    } else {
      const Word first = firstWordOf(loaded.name, *owner, scopes_);
      sizes_[first.scope] = owner->words().size();
      forEachSharedWord(uniform, numbers, [&](std::uint32_t word, std::uint32_t offset) {
        words_[(uniform.offset + offset) / 4] = {first.scope, first.index + word};
      });
    }
  }

  /// Whether the word comes along with a copy that starts `distance` words before it.
  bool follows(std::uint32_t start, std::uint32_t distance) const {
    const Word first = words_[start];
    return words_[start + distance] == (first == Word() ? first : Word{first.scope, first.index + distance});
  }

  DrawPlan::Copy constantsAt(std::uint32_t at, std::uint32_t count) {
    constants_.insert(constants_.end(), image_.begin() + at, image_.begin() + at + count);
    return {{DrawPlan::kConstants, static_cast<std::uint32_t>(constants_.size()) - count}, at * 4};
  }

  DrawPlan::Copy copyOf(std::uint32_t at, std::uint32_t count) {
    return words_[at] != Word() ? DrawPlan::Copy{words_[at], at * 4} : constantsAt(at, count);
  }

  /// Plans one row of the block, or four, and returns how many words that is.
  std::uint32_t copyFrom(std::uint32_t at) {
    std::uint32_t run = 1;
    while (run < 16 && at + run < words_.size() && follows(at, run)) ++run;
    if (run == 16) {
      plan_.of64Bytes.push_back(copyOf(at, 16));
      return 16;
    }
    // A row starts as a vector where it has one, and else as its constants. Its other words are put in singly.
    const bool isVector = run > 1 && words_[at] != Word() && words_[at].index + 4 <= sizes_[words_[at].scope];
    plan_.of16Bytes.push_back(isVector ? copyOf(at, 4) : constantsAt(at, 4));
    for (std::uint32_t i = 0; i < 4; ++i) {
      if (isVector ? !follows(at, i) : words_[at + i] != Word()) plan_.of4Bytes.push_back(copyOf(at + i, 1));
    }
    return 4;
  }

  const Scopes& scopes_;
  std::vector<std::uint32_t>& constants_;
  DrawPlan::Block plan_;
  std::vector<std::uint32_t> image_;  ///< The block with only what is constant.
  std::vector<Word> words_;           ///< Where each word comes from; `Word()` for the image.
  std::array<std::size_t, DrawPlan::kScopeCount> sizes_ = {};
};

}  // namespace

DrawPlan planDraw(const LoadedProgram& program, const Scopes& scopes, std::span<const Name> stateProperties) {
  DrawPlan plan{&program};
  for (const LoadedBlock& block : program.blocks)
    plan.blocks.push_back(BlockPlanner(block, scopes, plan.constants).finish());
  const Scopes shared{{}, scopes.material, scopes.globals};
  for (const Name name : stateProperties) {
    const Values* owner = shared.owner(name);
    if (owner == nullptr) continue;
    plan.stateWords.emplace_back(firstWordOf(name, *owner, shared),
                                 scramble(std::uint64_t{name.id()} << 1 | owner->numbers(name).isInteger));
  }
  return plan;
}

}  // namespace shaderlab
