// The editor library's answers as the protocol's JSON.
#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "compiler/editor/answers.h"
#include "tools/lsp/uris.h"

namespace shaderlab::editor {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, line, character)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Range, start, end)

}  // namespace shaderlab::editor

namespace shaderlab::lsp {

using Json = nlohmann::json;

Json capabilities();

Json encode(const editor::Place& place, const Uris& uris);
Json encode(const editor::Problem& problem, const Uris& uris);
Json encode(const editor::Edit& edit);
Json encode(const editor::Description& description);
Json encode(const editor::SignatureHelp& help);
Json encode(const editor::OutlineEntry& entry);
Json encode(std::span<const editor::Completion> completions);
Json encode(std::span<const editor::Highlight> highlights);

}  // namespace shaderlab::lsp
