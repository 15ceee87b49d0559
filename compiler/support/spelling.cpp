#include "compiler/support/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace shaderlab {
namespace {

constexpr std::string_view kHintStart = "; did you mean `";

/// Insertions, deletions, replacements and swaps of neighbours. Case is free.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (lowerCase(a[i - 1]) != lowerCase(b[j - 1]))});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view typed, std::size_t mostEdits)
    : typed_(typed), distance_(std::min(typed.size() / 3, mostEdits)) {}

void Suggestion::consider(std::string_view candidate) {
  constexpr std::size_t kLongestName = 256;  // Comparing is quadratic.
  const std::size_t gap = std::max(candidate.size(), typed_.size()) - std::min(candidate.size(), typed_.size());
  if (gap > distance_ || candidate == typed_ || candidate.size() > kLongestName) return;
  const std::size_t distance = editDistance(typed_, candidate);
  // Ties go to the first in alphabetical order, so that the order of asking does not matter.
  if (distance < distance_ || (distance == distance_ && (best_.empty() || candidate < best_))) {
    best_ = candidate;
    distance_ = distance;
  }
}

std::string Suggestion::hint() const { return best_.empty() ? "" : std::string(kHintStart) + best_ + "`?"; }

std::string_view suggestedIn(std::string_view message) {
  const std::size_t start = message.rfind(kHintStart);
  if (start == std::string_view::npos) return {};
  message.remove_prefix(start + kHintStart.size());
  return message.substr(0, message.find('`'));
}

}  // namespace shaderlab
