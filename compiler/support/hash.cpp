#include "compiler/support/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace shaderlab {

std::string Hash::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

Hash hashBytes(const void* data, std::size_t size) {
  const XXH128_hash_t hash = XXH3_128bits(data, size);
  return {hash.low64, hash.high64};
}

}  // namespace shaderlab
