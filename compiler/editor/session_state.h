// What a session keeps from one edit to the next.
#pragma once

#include "compiler/editor/check.h"
#include "compiler/editor/open_files.h"
#include "compiler/editor/queries.h"
#include "compiler/editor/session.h"

namespace shaderlab::editor {

/// What is still to be done for an open file, in order.
enum class Phase : std::uint8_t { DefaultVariants, Index, OtherVariants, Done };

struct OpenFile {
  std::string host;  ///< The shader that it is read in. Empty for a header whose includers have not been looked for.
  bool hasOwnHost = false;  ///< Nothing includes it, so its host is made up.
  Phase phase = Phase::DefaultVariants;
  std::uint64_t lastEdit = 0;  ///< In the session's count; 0 for none.
  std::optional<std::vector<Problem>> reported;
  /// Those that only other variants have. They stay in view, and move with the text, until those have been checked
  /// again.
  std::vector<Problem> ofOtherVariants;
  std::vector<Problem> ofDefaultVariants;
  std::unique_ptr<Analysis> analysis;
  std::unique_ptr<StepwiseCheck> check;
};

struct Session::State {
  /// Brings the workspace up to date with the edits.
  void refresh();
  /// Null where the file is not open, or cannot be read as text.
  Analysis* analyse(const std::string& path);
  /// The same, but while a statement is being typed it is the last one, which knows every name that the new one would.
  std::pair<Analysis*, Cursor> analyseForTyping(const std::string& path, Position position);
  void findHost(const std::string& path, OpenFile& file);
  std::vector<Problem> problemsOf(const std::string& path, Coverage coverage);
  std::optional<Report> step(const std::string& path, OpenFile& file);
  void restartAll();

  Options options;
  std::vector<std::string> roots;
  Keywords keywords;
  std::shared_ptr<OpenFiles> files;

  /// It only grows, so a new one takes its place from time to time. Null where one is due.
  std::unique_ptr<Workspace> workspace;
  std::set<std::string> edited;  ///< Since `refresh`.
  std::size_t refreshes = 0;     ///< These three are since the workspace was made.
  std::size_t bytesRead = 0;
  std::size_t firstPrograms = 0;
  std::uint64_t edits = 0;
  std::map<std::string, OpenFile> open;
};

}  // namespace shaderlab::editor
