// Runs the directives of tokenised units and expands their text.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/preprocess/expander.h"

namespace shaderlab {

class Includer {
 public:
  struct Found {
    const Unit* unit = nullptr;
    std::string problem;  ///< Where there is no unit.
  };
  virtual ~Includer() = default;
  virtual const Found& include(const Symbol* quotedName, const Unit& from) = 0;
};

/// A macro that is 1 in some variants and undefined in others: a keyword, or a mark of the stage or target.
/// The output depends only on the switches that a run looked at.
struct Switch {
  const Symbol* name = nullptr;
  bool isKeyword = false;
};

enum class PragmaSearch : std::uint8_t {
  Usual,
  IgnoreConditions,  ///< As Unity did before 2020.
  OpenIncludes,      ///< Also in plain includes, where those can be found.
};

class Preprocessor {
 public:
  Preprocessor(SymbolTable& symbols, const Sources& sources, Includer& includer, Trail& trail, Reporter& reporter);

  void setSwitches(std::span<const Switch> switches, const std::vector<bool>& values);
  /// Indices into the switches, in the order of the first look at each.
  const std::vector<std::uint32_t>& seenSwitches() const { return context_.macros.seenSwitches(); }

  /// Appends the unit's text to `output`, with most bodies postponed. Macros stay defined for the next unit. Throws
  /// `Abandoned`.
  void run(const Unit& unit, std::vector<Token>& output);
  /// What a `Tok::Postponed` stands for. It may look at more switches, and throw.
  std::span<const Token> expandBody(const Token& postponed);

  /// Whether the name is now a macro from outside the library.
  bool isUsersMacro(const Symbol* name);

  /// Appends the pragmas that Unity reads: the unit's own, and those of `#include_with_pragmas`.
  void findPragmas(const Unit& unit, PragmaSearch search, std::vector<const Item*>& pragmas);

  /// Where set, it sees each `#define` and `#warning` that is reached, and each branch that is taken.
  std::function<void(const Item&)> observer;

 private:
  struct Frame {
    const Unit* unit = nullptr;
    std::size_t next = 0;
    std::size_t end = 0;
  };
  struct Body {
    Frame items;
    MacroTable::Moment moment = 0;
    std::optional<std::vector<Token>> tokens;
  };

  void enter(const Unit& unit);
  std::span<const Token> nextText();
  std::span<const Token> postpone(const Item& item);
  void execute(const Item& item);
  void chooseBranch(const Item* item);
  bool holds(const Item& item);
  void include(const Item& item);
  void pragma(const Item& item);

  ExpansionContext context_;
  Includer& includer_;
  std::vector<Frame> frames_;
  std::vector<const Unit*> includedOnce_;
  std::vector<Body> bodies_;
  Token postponed_;
  Token one_;
  std::deque<Macro> predefined_;
  std::vector<Token>* output_ = nullptr;
  std::vector<const Item*>* pragmas_ = nullptr;
  bool obeyConditions_ = true;
  bool searchesIncludes_ = false;
  std::size_t rowMajorFrom_ = SIZE_MAX;  ///< The output index at which `pack_matrix(row_major)` began.
};

}  // namespace shaderlab
