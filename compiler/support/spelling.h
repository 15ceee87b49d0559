// Comparing names: without case, and by how near they are.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace shaderlab {

/// These change ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// Finds the candidate that a misspelt name most likely meant.
class Suggestion {
 public:
  explicit Suggestion(std::string_view typed);
  void consider(std::string_view candidate);
  /// "; did you mean `name`?", or nothing where no candidate was near.
  std::string hint() const;

 private:
  std::string typed_;
  std::string best_;
  std::size_t distance_;
};

}  // namespace shaderlab
