// Keeps the compiler's view in step with the editor's, and schedules the checks.
#include <algorithm>
#include <utility>

#include "compiler/editor/includers.h"
#include "compiler/editor/session_state.h"
#include "compiler/project/paths.h"
#include "runtime/ascii.h"

namespace shaderlab::editor {
namespace {

constexpr std::size_t kMostRefreshes = 500;
constexpr std::size_t kMostBytesRead = 1 << 30;  // Of the 2 GB of addresses.
constexpr std::size_t kMostNewPrograms = 1000;
constexpr std::size_t kMostHostsTried = 8;

/// The shader that a header is read in when nothing includes it. Its name hides it from searches of the folder.
std::string ownHostOf(const std::string& header) {
  return childOf(parentOf(header), fmt::format(".{}.host", lastPartOf(header)));
}

std::string ownHostText(const std::string& header) {
  const bool isCg = hasExtension(header, ".cginc");
  return fmt::format(R"(Shader "" {{ SubShader {{ Pass {{ {}
#pragma target 5.0
#pragma vertex shaderlab_vertex
#pragma fragment shaderlab_fragment
#include "{}"
float4 shaderlab_vertex() : SV_Position {{ return 0; }}
float4 shaderlab_fragment() : SV_Target {{ return 0; }}
{} }} }} }})",
                     isCg ? "CGPROGRAM" : "HLSLPROGRAM", lastPartOf(header), isCg ? "ENDCG" : "ENDHLSL");
}

/// Moves the problems after an edit with their lines, and drops those that it touches.
void follow(std::vector<Problem>& problems, Range edited, std::string_view text) {
  std::erase_if(problems, [&](const Problem& problem) {
    return problem.range.start.line <= edited.end.line && edited.start.line <= problem.range.end.line;
  });
  const std::uint32_t shift = Lines(text).positionOf(UINT32_MAX).line - (edited.end.line - edited.start.line);
  for (Problem& problem : problems) {
    if (problem.range.start.line < edited.start.line) continue;
    problem.range.start.line += shift;
    problem.range.end.line += shift;
  }
}

}  // namespace

void Session::State::restartAll() {
  for (auto& [path, file] : open) {
    file.phase = Phase::DefaultVariants;
    file.analysis = nullptr;
    file.check = nullptr;
  }
}

void Session::State::refresh() {
  if (workspace != nullptr && edited.empty()) return;
  for (auto& [path, file] : open) {
    file.analysis = nullptr;
    file.check = nullptr;
  }
  if (workspace != nullptr) {
    if (refreshes++ == 0) firstPrograms = workspace->linked.size();
    for (const std::string& path : edited) {
      bytesRead += files->texts.contains(path) ? files->texts[path].size() : 0;
      workspace->forget(path);
    }
  }
  edited.clear();
  if (workspace != nullptr && refreshes <= kMostRefreshes && bytesRead <= kMostBytesRead &&
      workspace->linked.size() <= 2 * firstPrograms + kMostNewPrograms)
    return;
  workspace = nullptr;
  workspace = std::make_unique<Workspace>(options);
  refreshes = bytesRead = 0;
}

void Session::State::findHost(const std::string& path, OpenFile& file) {
  const PlacedFile* header = workspace->texts.content(path).file;
  std::vector<std::string> candidates =
      header != nullptr && !header->isLibrary ? possibleIncluders(*workspace, path, roots) : std::vector<std::string>();
  std::stable_partition(candidates.begin(), candidates.end(),
                        [&](const std::string& shader) { return open.contains(shader); });
  candidates.resize(std::min(candidates.size(), kMostHostsTried));
  for (const std::string& shader : candidates) {
    Document& document = workspace->document(shader);
    if (document.file == nullptr ||
        Analysis(document, *header, keywords).programsOf(workspace->header(*header)).empty())
      continue;
    file.host = shader;
    file.hasOwnHost = false;
    return;
  }
  file.host = ownHostOf(path);
  file.hasOwnHost = true;
  files->texts[file.host] = ownHostText(path);
}

Analysis* Session::State::analyse(const std::string& path) {
  const auto found = open.find(path);
  if (found == open.end()) return nullptr;
  refresh();
  OpenFile& file = found->second;
  if (file.analysis != nullptr) return file.analysis.get();
  if (file.host.empty()) findHost(path, file);
  Document& document = workspace->document(file.host);
  const PlacedFile* text = workspace->texts.content(path).file;
  if (document.file != nullptr && text != nullptr)
    file.analysis = std::make_unique<Analysis>(document, *text, keywords);
  return file.analysis.get();
}

std::pair<Analysis*, Cursor> Session::State::analyseForTyping(const std::string& path, Position position) {
  if (!open.contains(path)) return {};
  const std::string_view text = files->texts.at(path);
  const std::uint32_t offset = Lines(text).offsetOf(position);
  if (Analysis* last = open.at(path).analysis.get(); last != nullptr && edited.size() == 1 && edited.contains(path)) {
    const std::string_view old = last->file.text;
    const std::size_t same = std::ranges::mismatch(text, old).in1 - text.begin();
    const std::string_view rest = text.substr(offset),
                           typed = text.substr(std::min<std::size_t>(same, offset),
                                               offset - std::min<std::size_t>(same, offset));
    // An editor closes a bracket or a quote as it is opened.
    const std::string_view after = rest.substr(std::min(rest.find_first_not_of(")]\""), rest.size()));
    if (same <= offset && old.size() >= same + after.size() && old.ends_with(after)) {
      const std::string_view deleted = old.substr(same, old.size() - same - after.size());
      const auto isWithinLine = [](std::string_view part) {
        return part.find_first_of(";{}\r\n") == std::string_view::npos;
      };
      if (isWithinLine(trimmed(typed)) && isWithinLine(deleted))
        return {last, {text.substr(0, offset), static_cast<std::uint32_t>(same)}};
    }
  }
  Analysis* analysis = analyse(path);
  if (analysis == nullptr) return {};
  const std::uint32_t at = analysis->lines().offsetOf(position);
  return {analysis, {std::string_view(analysis->file.text).substr(0, at), at}};
}

std::vector<Problem> Session::State::problemsOf(const std::string& path, Coverage coverage) {
  Analysis* analysis = analyse(path);
  if (analysis == nullptr) {
    const std::string& problem = workspace->texts.content(path).problem;
    return {{{}, Severity::Error, std::string(nameOf(DiagnosticKind::Input)), "cannot read this file: " + problem}};
  }
  OpenFile& file = open.at(path);
  Diagnostics found = buildShader(ShaderContext(*workspace, {file.host}), Goal::Check, coverage).diagnostics;
  // By itself, a header may lack what its includers would have declared before it.
  if (file.hasOwnHost) {
    std::erase_if(found, [](const Diagnostic& diagnostic) {
      return diagnostic.kind == DiagnosticKind::UndeclaredName || diagnostic.kind == DiagnosticKind::ErrorDirective ||
             diagnostic.kind == DiagnosticKind::Limit;
    });
  }
  return editor::problemsOf(*analysis, found);
}

std::optional<Report> Session::State::step(const std::string& path, OpenFile& file) {
  const bool wasAnalysed = workspace != nullptr && edited.empty() && file.analysis != nullptr;
  Analysis* analysis = analyse(path);
  if (analysis == nullptr) {
    file.phase = Phase::Done;
    return Report{path, file.reported = problemsOf(path, Coverage::EveryKeyword)};
  }
  if (!wasAnalysed) return std::nullopt;
  if (file.phase == Phase::Index) {
    if (analysis->indexNext()) return std::nullopt;
    file.phase = Phase::OtherVariants;
    return Report{path, std::nullopt, inactiveRegions(*analysis)};
  }

  if (file.check == nullptr) file.check = std::make_unique<StepwiseCheck>(*workspace, file.host);
  const bool isFirst = file.phase == Phase::DefaultVariants;
  const Coverage coverage = isFirst ? Coverage::DefaultVariants : Coverage::EveryKeyword;
  if (file.check->advance(coverage)) return std::nullopt;
  file.phase = isFirst ? Phase::Index : Phase::Done;
  const bool isAll = !file.check->hasOtherVariants();
  std::vector<Problem> problems = !isFirst && isAll ? file.ofDefaultVariants : problemsOf(path, coverage);
  const auto isKnown = [&](const Problem& problem) {
    return std::ranges::any_of(file.ofDefaultVariants, [&](const Problem& known) {
      return known.range == problem.range && known.message == problem.message;
    });
  };
  if (isFirst) {
    file.ofDefaultVariants = problems;
    // A file that has just been opened is told all at once.
    if (!file.reported && !isAll && file.lastEdit == 0) return std::nullopt;
    if (!isAll) std::ranges::remove_copy_if(file.ofOtherVariants, std::back_inserter(problems), isKnown);
  } else {
    file.ofOtherVariants.clear();
    std::ranges::remove_copy_if(problems, std::back_inserter(file.ofOtherVariants), isKnown);
    if (problems == file.reported) return std::nullopt;
  }
  return Report{path, file.reported = std::move(problems)};
}

Session::Session(Options options, std::vector<std::string> roots)
    : state_(new State{std::move(options), std::move(roots)}) {
  Options& own = state_->options;
  own.files = state_->files = std::make_shared<OpenFiles>(own.files ? own.files : diskFiles());
  own.threads = 1;
  if (own.targets.empty()) own.targets = Options().targets;
}

Session::~Session() = default;

void Session::open(const std::string& path, std::string text) {
  state_->files->texts[path] = std::move(text);
  state_->open[path] = {.host = isHeader(path) ? "" : path};
  // Not every editor tells of changes on disk, so this is a time to look again.
  for (auto& [other, file] : state_->open) {
    file.analysis = nullptr;
    file.check = nullptr;
    if (isHeader(path) || file.hasOwnHost) file.phase = Phase::DefaultVariants;
    if (file.hasOwnHost) file.host.clear();
  }
  state_->workspace = nullptr;
}

void Session::change(const std::string& path, std::optional<Range> range, std::string_view text) {
  if (!state_->open.contains(path)) return;
  OpenFile& changed = state_->open.at(path);
  std::string& buffer = state_->files->texts[path];
  if (range) {
    const Lines lines(buffer);
    const std::uint32_t begin = lines.offsetOf(range->start), end = std::max(begin, lines.offsetOf(range->end));
    follow(changed.ofOtherVariants, lines.rangeOf({begin, end}), text);
    buffer.replace(begin, end - begin, text);
  } else {
    changed.ofOtherVariants.clear();
    buffer = text;
  }
  changed.lastEdit = ++state_->edits;
  state_->edited.insert(path);
  for (auto& [other, file] : state_->open) {
    if (isHeader(path) || file.host == path) file.phase = Phase::DefaultVariants;
  }
}

void Session::close(const std::string& path) {
  if (state_->open.erase(path) == 0) return;
  const std::string text = std::move(state_->files->texts.extract(path).mapped());
  state_->files->texts.erase(ownHostOf(path));
  if (state_->files->read(path) != text) reload();
}

void Session::reload() {
  state_->restartAll();
  state_->workspace = nullptr;
  for (auto& [path, file] : state_->open) {
    if (isHeader(path)) file.host.clear();
  }
}

void Session::chooseKeywords(Keywords keywords) {
  if (keywords == state_->keywords) return;
  state_->keywords = std::move(keywords);
  state_->restartAll();
}

bool Session::hasWork() const {
  return std::ranges::any_of(state_->open, [](const auto& entry) { return entry.second.phase != Phase::Done; });
}

std::optional<Report> Session::step() {
  if (!hasWork()) return std::nullopt;
  // The earliest phase, and in it the file that was edited last.
  auto& [path, file] = *std::ranges::min_element(
      state_->open, {}, [](const auto& entry) { return std::pair(entry.second.phase, ~entry.second.lastEdit); });
  try {
    return state_->step(path, file);
  } catch (const std::exception& error) {
    file.phase = Phase::Done;
    return Report{
        path, std::vector<Problem>{{{}, Severity::Error, std::string(nameOf(DiagnosticKind::Internal)), error.what()}}};
  }
}

std::vector<Problem> Session::problems(const std::string& path) {
  if (!state_->open.contains(path)) return {};
  return state_->problemsOf(path, Coverage::EveryKeyword);
}

}  // namespace shaderlab::editor
