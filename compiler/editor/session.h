// An editor's open files, and the answers to what it asks of them. It knows no protocol and starts no thread: the
// caller runs the slow work in steps, between its own messages.
#pragma once

#include <memory>
#include <string_view>

#include "compiler/editor/answers.h"
#include "shaderlab/options.h"

namespace shaderlab::editor {

/// News of one open file.
struct Report {
  std::string path;
  std::optional<std::vector<Problem>> problems;
  std::optional<std::vector<Range>> inactiveRegions;
};

/// Paths are absolute. A question about a file that is not open has an empty answer. For one thread at a time.
class Session {
 public:
  /// `roots` are the folders in which to look for the shaders that include a file, outside a Unity project.
  explicit Session(Options options, std::vector<std::string> roots = {});
  ~Session();

  void open(const std::string& path, std::string text);
  /// Replaces a range, or without one all the text. It drops any work that this makes stale.
  void change(const std::string& path, std::optional<Range> range, std::string_view text);
  void close(const std::string& path);
  /// Files that are not open may have changed.
  void reload();
  /// The keywords that are on in the variant which questions are asked of, besides those of the default material.
  void chooseKeywords(Keywords keywords);

  bool hasWork() const;
  /// Does a little of it: one variant, or one program's index. After an edit, the default variants' problems come
  /// first, and then, if they differ, all that `check` finds.
  std::optional<Report> step();

  /// All that `check` finds, now.
  std::vector<Problem> problems(const std::string& path);
  /// For the problems last reported that touch the range.
  std::vector<Fix> fixes(const std::string& path, Range range);

  /// Those that have the letters which have been typed, in order.
  std::vector<Completion> complete(const std::string& path, Position position);
  /// Of a name that `complete` gave there.
  std::optional<Description> describe(const std::string& path, Position position, std::string_view name);
  std::optional<SignatureHelp> signatureHelp(const std::string& path, Position position);
  std::optional<Hover> hover(const std::string& path, Position position);
  std::vector<Place> definitions(const std::string& path, Position position);
  /// With `everywhere`, also in the other shaders that include a file which has the name.
  std::vector<Reference> references(const std::string& path, Position position, bool everywhere);
  /// The range of the name there. Both throw an `Error` that says why it cannot be renamed.
  Range renamable(const std::string& path, Position position);
  std::vector<std::pair<std::string, Edit>> rename(const std::string& path, Position position,
                                                   std::string_view newName);
  std::vector<OutlineEntry> outline(const std::string& path);
  std::vector<Highlight> highlights(const std::string& path, std::optional<Range> range = {});
  /// That the file's programs declare, sorted.
  Keywords keywords(const std::string& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::editor
