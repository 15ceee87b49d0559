// Comparing names: without case, and by how near they are.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "runtime/ascii.h"

namespace shaderlab {

/// Finds the candidate that a misspelt name most likely meant.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed, std::size_t mostEdits = 3);
  void consider(std::string_view candidate);
  /// "; did you mean `name`?", or nothing where no candidate was near.
  std::string hint() const;
  /// Empty where no candidate was near.
  const std::string& best() const { return best_; }

 private:
  std::string typed_;
  std::string best_;
  std::size_t distance_;
};

/// The name in a message's `Suggestion::hint`; empty where it has none.
std::string_view suggestedIn(std::string_view message);

}  // namespace shaderlab
