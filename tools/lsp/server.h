// The Language Server Protocol as a plain object: messages in, messages out, and work that is run in steps.
// It does no input or output and starts no thread, so any loop can drive it. See docs/editor.md.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/options.h"

namespace shaderlab::lsp {

class Server {
 public:
  explicit Server(Options options);
  ~Server();

  /// Queues one JSON message, without its header. Give it all that have come before the next step, so that it can drop
  /// what they make stale.
  void receive(std::string_view message);

  bool hasWork() const;
  /// Handles the next message or, where there is none, does a little checking. Returns the messages to send.
  std::vector<std::string> step();

  /// Set by the `exit` notification.
  std::optional<int> exitStatus() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::lsp
