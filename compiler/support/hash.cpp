#include "compiler/support/hash.h"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace shaderlab {

std::string Hash::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

std::size_t hashWord(std::string_view word) { return XXH3_64bits(word.data(), word.size()); }

Hash hashBytes(const void* data, std::size_t size) {
  const XXH128_hash_t hash = XXH3_128bits(data, size);
  return {hash.low64, hash.high64};
}

}  // namespace shaderlab
