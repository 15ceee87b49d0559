// What a draw works out from names, done once for all draws whose values have the same shapes.
#pragma once

#include <array>
#include <vector>

#include "runtime/bounded_cache.h"
#include "runtime/scopes.h"

namespace shaderlab {

struct DrawPlan {
  enum Scope : std::uint32_t { kObject, kMaterial, kGlobals, kConstants, kScopeCount };
  /// A word of a scope's `Values::words`, or of `constants`.
  struct Word {
    Scope scope = kConstants;
    std::uint32_t index = 0;
    bool operator==(const Word&) const = default;
  };
  struct Copy {
    Word from;
    std::uint32_t to = 0;
  };
  struct Gap {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
  };
  /// Done in the order of its members, each of which may overwrite those before.
  struct Block {
    const UniformBlock* block = nullptr;
    std::vector<Gap> zeros;
    std::vector<Copy> of64Bytes;
    std::vector<Copy> of16Bytes;
    std::vector<Copy> of4Bytes;
    std::vector<const LoadedUniform*> others;  ///< Arrays, and what must be converted or computed.
  };

  const LoadedProgram* program = nullptr;
  std::vector<Block> blocks;
  /// All that the render state reads, each with a hash of its name and type.
  std::vector<std::pair<Word, std::uint64_t>> stateWords;
  std::vector<std::uint32_t> constants;
};

DrawPlan planDraw(const LoadedProgram& program, const Scopes& scopes, std::span<const Name> stateProperties);

/// What one pass remembers of its draws. Those that do not fit are worked out from names each time.
struct DrawCaches {
  BoundedCache<DrawPlan, 1024> plans;
  BoundedCache<PipelineState, 256> states;
};

}  // namespace shaderlab
