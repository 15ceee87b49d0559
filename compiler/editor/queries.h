// The questions that an editor asks of a file. Offsets are bytes of `analysis.file`.
#pragma once

#include "compiler/editor/analysis.h"

namespace shaderlab::editor {

/// Where the user is typing. The text may be newer than the analysis, by an edit that declares nothing.
struct Cursor {
  std::string_view before;   ///< All of the file's text up to the cursor.
  std::uint32_t offset = 0;  ///< The same place in the analysed text.
};

// descriptions.cpp
Description describe(Analysis& analysis, const Entity& entity);
Description describe(const Property& property);
std::optional<Hover> hover(Analysis& analysis, std::uint32_t offset);
std::optional<SignatureHelp> signatureHelp(Analysis& analysis, const Cursor& cursor);

// complete_code.cpp, complete_shaderlab.cpp. Both give every candidate, whatever has been typed of the word.
std::vector<Completion> completeCode(Analysis& analysis, const Cursor& cursor);
std::vector<Completion> completeShaderLab(Analysis& analysis, const Cursor& cursor);

// references.cpp
std::vector<Place> definitions(Analysis& analysis, std::uint32_t offset);
/// The property that is declared or named in the ShaderLab there, and where; null for none.
std::pair<const Property*, TextRange> propertyAt(const Analysis& analysis, std::uint32_t offset);

struct References {
  std::string name;  ///< Empty where there is no name. Of `_MainTex_ST` and its kin, the texture's.
  Range range;       ///< Of that name, where the question was asked.
  std::vector<Reference> all;
  std::string obstacle;  ///< Why it cannot be renamed; else empty.
};
/// Gives the other shaders that may include a header. Where it is empty, only the analysed shader is searched.
using FindIncluders = std::function<std::vector<std::string>(const std::string& header)>;
/// With `newName`, a clash is an obstacle too.
References references(Analysis& analysis, std::uint32_t offset, const FindIncluders& findIncluders,
                      std::string_view newName = {});

// outline.cpp
std::vector<OutlineEntry> outline(Analysis& analysis);
std::vector<Highlight> highlights(Analysis& analysis, TextRange range);
std::vector<Range> inactiveRegions(Analysis& analysis);

// problems.cpp
/// Those in the file. In a shader, one that is in another file is shown at the `#include` that leads there.
std::vector<Problem> problemsOf(Analysis& analysis, const Diagnostics& diagnostics);
std::vector<Fix> fixesFor(std::string_view text, const Lines& lines, const Problem& problem);

}  // namespace shaderlab::editor
