// The small language of the node table and of the targets' templates. docs/shader-graph.md describes it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shaderlab::graph {

using Lookup = std::function<std::optional<std::string>(std::string_view name)>;

/// A pattern needs something that the graph does not have. The message is a clause: "it has no `UV`".
struct PatternError {
  std::string message;
};

/// Replaces `$name`, `${name|other|0.5}`, which takes the first that is there, and `${name:zero;one;two}`.
std::string expand(std::string_view pattern, const Lookup& lookup);

/// Whether all of `name=1,2 other!=0` hold. What is not there counts as 0.
bool holds(std::string_view conditions, const Lookup& lookup);

/// Removes the text up to the first separator, and that too, and returns the text without spaces round it.
std::string_view take(std::string_view& text, char separator);

}  // namespace shaderlab::graph
