// Identifiers that differ from each other, and from those of an enclosing scope.
#pragma once

#include <string>
#include <unordered_set>

namespace shaderlab {

class UniqueNames {
 public:
  explicit UniqueNames(const UniqueNames* outer = nullptr) : outer_(outer) {}

  /// The identifier itself while it is free; then with a number.
  std::string take(const std::string& wanted) {
    std::string identifier = wanted;
    while (isTaken(identifier)) identifier = wanted + (wanted.ends_with('_') ? "" : "_") + std::to_string(++repeats_);
    taken_.insert(identifier);
    return identifier;
  }
  void reserve(const std::string& identifier) { taken_.insert(identifier); }
  bool isTaken(const std::string& identifier) const {
    return taken_.contains(identifier) || (outer_ != nullptr && outer_->isTaken(identifier));
  }

 private:
  const UniqueNames* outer_;
  std::unordered_set<std::string> taken_;
  std::size_t repeats_ = 0;
};

}  // namespace shaderlab
