// A folder for one test's files, and commands run in it.
#pragma once

#include <map>
#include <string>

namespace shaderlab::test {

struct Ran {
  int status = 0;  ///< Above 128 for a signal, as a shell gives it.
  std::string out;
  std::string err;
};

class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(const std::string& name = "") const { return folder_ + "/work/" + name; }
  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  /// The content of each file below a folder, by its path from there.
  std::map<std::string, std::string> tree(const std::string& name) const;

  /// Runs a bash script, which stops at the first command that fails. `shaderlabc` is the one just built, with a
  /// cache of its own; `$SOURCE` and `$BUILD` are the project's folders.
  Ran run(const std::string& script) const;
  /// The same, but returns standard output, and throws an `Error` with all the output unless the status is 0.
  std::string succeed(const std::string& script) const;

 private:
  std::string folder_;
};

/// A shader of one pass that draws `color`, with `preamble` before its functions.
std::string flatShader(const std::string& name, const std::string& color = "1", const std::string& preamble = "");

}  // namespace shaderlab::test
