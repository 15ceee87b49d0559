// Turns spans into diagnostics that point at the user's own text, through macros and includes.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/source/span.h"
#include "shaderlab/diagnostic.h"

namespace shaderlab {

class Sources;

/// How the tokens of one preprocessor run came to be there.
struct Trail {
  struct Expansion {
    std::string_view macro;
    Span call;
  };
  struct Inclusion {
    std::uint32_t begin = 0, end = 0;  ///< The included file's addresses.
    std::uint32_t directive = 0;
  };
  std::vector<Expansion> expansions = {{}};
  std::vector<Inclusion> inclusions;

  /// The call of the outermost macro that brought a span; else the span.
  Span outermost(Span span) const {
    while (span.origin != 0) span = expansions[span.origin].call;
    return span;
  }

  /// Widens a span to take in another. What a macro brought counts as that macro's call, and what is spelt in some
  /// other text counts for nothing.
  Span widen(Span span, Span other) const {
    while (other.origin > span.origin) other = expansions[other.origin].call;
    if (other.origin != span.origin || other.begin == 0) return span;
    return {span.address, span.origin, std::min(span.begin, other.begin), std::max(span.end, other.end)};
  }
};

/// Thrown after an error that leaves a stage nothing to go on with. The driver catches it.
struct Abandoned {};

class Reporter {
 public:
  /// `home` is the address to blame for what has no place in the user's files.
  Reporter(const Sources& sources, const Trail& trail, std::uint32_t home)
      : sources_(sources), trail_(trail), home_(home) {}

  /// Throws `Abandoned` once there are too many errors.
  template <class... Arguments>
  void error(DiagnosticKind kind, Span span, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    add(Severity::Error, kind, span, fmt::vformat(format, fmt::make_format_args(arguments...)));
  }

  template <class... Arguments>
  [[noreturn]] void fatal(DiagnosticKind kind, Span span, fmt::format_string<Arguments...> format,
                          Arguments&&... arguments) {
    add(Severity::Error, kind, span, fmt::vformat(format, fmt::make_format_args(arguments...)));
    throw Abandoned{};
  }

  void add(Severity severity, DiagnosticKind kind, Span span, std::string message);
  /// Adds to the latest diagnostic.
  void note(Span span, std::string message);

  /// From now on it keeps nothing, there is no limit on errors, and stages go on where they can.
  void mute() { isMuted_ = true; }
  bool isMuted() const { return isMuted_; }

  /// Whether a line ends between two tokens, as the user wrote them.
  bool areOnDifferentLines(Span first, Span second) const;

  const Trail& trail() const { return trail_; }
  bool failed() const { return errors_ > 0; }
  Diagnostics take() { return std::move(diagnostics_); }

 private:
  const Sources& sources_;
  const Trail& trail_;
  std::uint32_t home_;
  Diagnostics diagnostics_;
  std::size_t errors_ = 0;
  bool isMuted_ = false;
};

}  // namespace shaderlab
