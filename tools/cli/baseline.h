// The diagnostics that a project is known to have, so that `check` can report only new ones.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <tuple>

#include "shaderlab/diagnostic.h"
#include "shaderlab/error.h"

namespace shaderlab::cli {

class BaselineError : public Error {
 public:
  using Error::Error;
};

/// An entry has no line number, so it survives lines that move. Failures are a `BaselineError`. Safe on any thread.
class Baseline {
 public:
  /// Records in place of reading where `update` is set, or there is no such file.
  Baseline(std::string path, bool update);

  /// Drops what the baseline has from one shader's diagnostics. While it records, that is all but unreadable input.
  void filter(Diagnostics& diagnostics);

  /// Writes the file, if it is being recorded, and says what was done for the summary.
  std::string finish() const;

 private:
  /// The file, from the baseline's folder; the code; the message; the line's text.
  using Entry = std::tuple<std::string, std::string, std::string, std::string>;
  Entry entryOf(const Diagnostic& diagnostic) const;

  std::string path_;
  bool isRecording_;
  std::mutex mutex_;
  std::map<Entry, std::size_t> counts_;  ///< The most that one shader has.
  std::size_t dropped_ = 0;
};

}  // namespace shaderlab::cli
