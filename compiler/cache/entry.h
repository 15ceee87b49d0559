// A cache entry as bytes. Only the build that wrote one reads it, so it is laid out for speed and has no version.
#pragma once

#include "compiler/backend/keyed_module.h"
#include "compiler/project/queries.h"
#include "shaderlab/compiler.h"

namespace shaderlab {

/// Stands for every option that can change a result.
Hash hashOptions(const Options& options);

struct CacheEntry {
  Result result;
  backend::KeyedModules modules;  ///< Those of the result's shader or, after an error, of the last that was built.
};

std::string encodeEntry(const CacheEntry& entry);

/// Nothing where the bytes are damaged.
std::optional<CacheEntry> decodeEntry(std::string_view bytes);

}  // namespace shaderlab
