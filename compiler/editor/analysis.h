// One file as one shader sees it, at one moment. The questions in queries.h are asked of this.
#pragma once

#include "compiler/editor/lines.h"
#include "compiler/editor/program_index.h"

namespace shaderlab::editor {

/// It must not outlive a change to the workspace. Each program is indexed at the first need.
class Analysis {
 public:
  /// `file` is the document's own, or one that it includes. `keywords` are on besides those of the default material.
  Analysis(Document& document, const PlacedFile& file, const Keywords& keywords);

  bool isHeader() const { return &file != document.file; }

  std::size_t programCount() const { return passes_.size(); }
  ProgramIndex& program(std::size_t index);
  /// Indexes one more program, and returns whether there was one.
  bool indexNext();
  /// The programs that the unit is a part of.
  std::vector<ProgramIndex*> programsOf(const Unit& unit);
  /// One of them, if possible one in which the offset is active; null where there is none.
  ProgramIndex* programAt(std::uint32_t offset);

  /// The file's code blocks in order, or all of a header.
  std::vector<const Unit*> units();
  /// Null in ShaderLab.
  const Unit* unitAt(std::uint32_t offset);
  /// The word or string at an offset; without a token where there is none.
  Spot spotAt(std::uint32_t offset);

  const Lines& linesOf(const PlacedFile& of);
  const Lines& lines() { return linesOf(file); }
  std::string pathOf(const PlacedFile& of) const;
  /// Nothing for generated text.
  std::optional<Place> placeOf(Address address, std::size_t length);

  Document& document;
  Workspace& workspace;
  const PlacedFile& file;
  const Keywords chosenKeywords;

 private:
  bool mayRead(std::size_t pass, const Unit& unit) const;

  std::vector<sl::CodeBlock> blocks_;
  std::deque<sl::Pass> ownPasses_;  ///< For shared blocks that no pass has yet.
  std::vector<const sl::Pass*> passes_;
  std::vector<std::unique_ptr<ProgramIndex>> programs_;
  std::map<const PlacedFile*, Lines> lines_;
};

/// The text of the branches that a unit's conditionals do not take, without their directives.
std::vector<TextRange> inactiveIn(const Unit& unit, std::span<ProgramIndex* const> programs);

/// Calls `visit` with each token that may be a name: not with a directive's own words, nor a pragma's options.
void forEachName(const Unit& unit, const std::function<void(const Spot&)>& visit);

/// Of a string, what is inside the quotes.
TextRange rangeOf(const Spot& spot);

}  // namespace shaderlab::editor
