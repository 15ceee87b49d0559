// A pass's program, ready to be compiled with any keywords for any target.
#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include "compiler/lint/findings.h"
#include "compiler/preprocess/preprocessor.h"
#include "compiler/support/hash.h"
#include "compiler/support/memo.h"
#include "compiler/surface/surface.h"
#include "compiler/variants/capabilities.h"

namespace shaderlab {

class Document;

/// Remembers what preprocessing gave, as a tree of the switches that it looked at, in the order that it did.
/// A variant that agrees with an earlier one on those is never preprocessed. Safe on any thread.
class SwitchTree {
 public:
  std::optional<Hash> find(const std::vector<bool>& values) const;
  void add(const std::vector<std::uint32_t>& seen, const std::vector<bool>& values, Hash result);

 private:
  struct Node {
    std::uint32_t question = 0;
    std::array<std::uint32_t, 2> next = {};  ///< 0: not met yet.
    std::optional<Hash> result;
  };
  mutable std::mutex mutex_;
  std::deque<Node> nodes_ = {{}};
};

enum class Goal : std::uint8_t { Build, Check };

struct ProgramPlan {
  struct Entry {
    Stage stage = Stage::Vertex;
    const Symbol* name = nullptr;
    Span span;
  };
  struct Surface {
    surface::Directive directive;
    surface::PassKind kind = surface::PassKind::ForwardBase;
    std::vector<const Symbol*> roots;
    Hash identity;  ///< Of the directive and the kind.
  };

  Document* document = nullptr;
  Address home = 0;
  std::vector<const Unit*> units;  ///< The predefined macros, the automatic includes, then the user's code.
  std::vector<Entry> entries;      ///< In pipeline order.
  std::vector<Switch> switches;    ///< See macros.h.
  std::optional<Surface> surface;
  const Symbol* deform = nullptr;               ///< The function that skins a vertex, in the variants that have it.
  Capabilities capabilities = 0;                ///< What its pragmas ask for, with any keywords.
  mutable Memo<Hash, lint::Findings> findings;  ///< By the reachable tokens.
  mutable std::array<SwitchTree, 2> reachableTokens;  ///< By `Goal`.
};

}  // namespace shaderlab
