#include "compiler/driver/program_plan.h"

namespace shaderlab {

std::optional<Hash> SwitchTree::find(const std::vector<bool>& values) const {
  const std::lock_guard lock(mutex_);
  const Node* node = &nodes_[0];
  while (!node->result) {
    const std::uint32_t next = node->next[values[node->question]];
    if (next == 0) return std::nullopt;
    node = &nodes_[next];
  }
  return node->result;
}

void SwitchTree::add(const std::vector<std::uint32_t>& seen, const std::vector<bool>& values, Hash result) {
  const std::lock_guard lock(mutex_);
  Node* node = &nodes_[0];
  for (const std::uint32_t question : seen) {
    node->question = question;
    std::uint32_t& next = node->next[values[question]];
    if (next == 0) {
      next = static_cast<std::uint32_t>(nodes_.size());
      nodes_.emplace_back();
    }
    node = &nodes_[next];
  }
  node->result = result;
}

}  // namespace shaderlab
