// Blocks, tags and inheritance.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <unordered_set>
#include <utility>

#include "compiler/shaderlab/lowering.h"
#include "compiler/shaderlab/tokens.h"
#include "compiler/shaderlab/versions.h"
#include "compiler/shaderlab/vocabulary.h"
#include "compiler/support/spelling.h"

namespace shaderlab::sl {
namespace {

/// Each block gets a copy of the commands round it. This bounds their text, over all copies.
constexpr std::size_t kMostInheritedBytes = 4 << 20;

std::string usualSpelling(std::string word, std::span<const std::string_view> known) {
  for (const std::string_view name : known) {
    if (equalIgnoringCase(name, word)) return std::string(name);
  }
  return word;
}

/// `Transparent`, `Geometry+1` or `2500`.
std::optional<int> parseQueue(std::string text) {
  std::erase(text, ' ');
  std::string_view rest = text;
  long long base = 0;
  for (const auto& [name, number] : kQueues) {
    if (base != 0 || !equalIgnoringCase(rest.substr(0, name.size()), name)) continue;
    base = number;
    rest.remove_prefix(name.size());
  }
  if (rest.starts_with('+')) rest.remove_prefix(1);
  int offset = 0;
  if (std::from_chars(rest.data(), rest.data() + rest.size(), offset).ptr != rest.data() + rest.size()) return {};
  if (text.empty()) return std::nullopt;
  return static_cast<int>(std::clamp(base + offset, 0LL, 5000LL));
}

enum class Level : std::uint8_t { Shader, Category, SubShader, Pass };

/// What a block has said so far. A block inside it starts from a copy.
struct Scope {
  Level level = Level::Shader;
  Pass pass;
  int lod = 0;
  std::size_t bytes = 0;  ///< Of the commands to inherit, wherever they stand in the blocks.
};

std::size_t inheritedBytesOf(Syntax::CommandContext* command) {
  const std::size_t type = Token(command).type();
  const bool isInherited =
      !command->structure() || type == Syntax::TAGS || type == Syntax::NAME || type == Syntax::PACKAGEREQUIREMENTS;
  return isInherited ? command->getStop()->getStopIndex() + 1 - Token(command).offset() : 0;
}

class Structure {
 public:
  explicit Structure(Reader& reader) : reader_(reader) {}

  Shader lower(Syntax::ShaderContext* syntax) {
    if (syntax->STRING() != nullptr && reader_.canRead(syntax->STRING()))
      shader_.name = reader_.contents(syntax->STRING());
    Scope scope;
    lowerBlock(syntax->block(), scope);
    for (SubShader& subshader : shader_.subshaders) {
      for (Pass& pass : subshader.passes) {
        for (TextureStage& stage : pass.fixedFunction.textures) stage.texGen = texGens_[stage.texture];
      }
    }
    return std::move(shader_);
  }

 private:
  void lowerBlock(Syntax::BlockContext* block, Scope& scope) {
    if (block == nullptr) return;
    std::vector<Syntax::CommandContext*> commands = block->command();
    std::erase_if(commands, [&](Syntax::CommandContext* command) { return !reader_.canRead(command); });
    for (Syntax::CommandContext* command : commands) scope.bytes += inheritedBytesOf(command);
    std::size_t unknownLine = 0;
    for (Syntax::CommandContext* command : commands) {
      if (auto* structure = command->structure()) {
        lowerCommand(structure, scope);
      } else if (auto* state = command->renderState()) {
        lowerRenderState(reader_, state, scope.pass.state);
      } else if (auto* fixed = command->fixedFunction()) {
        lowerFixedFunction(reader_, fixed, scope.pass.fixedFunction);
      } else if (const std::size_t line = command->getStart()->getLine(); std::exchange(unknownLine, line) != line) {
        reportUnknown(command);  // Further words on its line are its arguments.
      }
    }
  }

  void reportUnknown(Token word) {
    if (equalIgnoringCase(reader_.text(word), "Program")) {
      return reader_.report(word, "`Program` holds code that Unity has compiled; use the shader's source");
    }
    reader_.oneOf(word, commandNames(), "a ShaderLab command");
  }

  bool require(bool isInPlace, Token command, std::string_view where) {
    if (isInPlace) return true;
    const std::string_view word = reader_.text(command);
    reader_.report(command, fmt::format("`{}` belongs {}", word.substr(0, word.find_first_of(" \t\r\n/")), where));
    return false;
  }

  /// Whether the limit leaves room for one more block to inherit from the scope.
  bool mayInherit(Token block, const Scope& scope) {
    if (inheritedBytes_ > kMostInheritedBytes) return false;
    inheritedBytes_ += scope.bytes;
    if (inheritedBytes_ <= kMostInheritedBytes) return true;
    reader_.report(block, fmt::format("the blocks inherit more than {} MB of commands", kMostInheritedBytes >> 20));
    return false;
  }

  void lowerCommand(Syntax::StructureContext* syntax, Scope& scope) {
    const Token head = syntax;
    const auto string = [&](std::size_t index) { return reader_.contents(syntax->STRING(index)); };
    switch (head.type()) {
      case Syntax::PROPERTIES:
        if (require(scope.level == Level::Shader, head, "directly inside `Shader`")) {
          lowerProperties(reader_, syntax, shader_.properties, texGens_);
        }
        break;
      case Syntax::CATEGORY:
      case Syntax::SUBSHADER:
        if (require(scope.level < Level::SubShader, head, "inside `Shader` or `Category`; is a `}` missing above?") &&
            mayInherit(head, scope)) {
          lowerGroup(syntax, scope);
        }
        break;
      case Syntax::PROGRAM:
        if (scope.level == Level::Pass) {
          if (scope.pass.program) reader_.report(head, "this pass already has a program");
          scope.pass.program = codeOf(*head.token, reader_.file.text);
          break;
        }
        [[fallthrough]];
      case Syntax::PASS:
      case Syntax::GRABPASS:
      case Syntax::USEPASS:
        if (require(scope.level == Level::SubShader, head, "directly inside a `SubShader`") &&
            mayInherit(head, scope)) {
          lowerPass(syntax, scope);
        }
        break;
      case Syntax::NAME: scope.pass.name = string(0); break;
      case Syntax::TAGS: lowerTags(syntax->tags(0), scope.pass.tags); break;
      case Syntax::LOD: scope.lod = static_cast<int>(std::clamp(reader_.number(syntax->NUMBER()), -1e9, 1e9)); break;
      case Syntax::PACKAGEREQUIREMENTS: lowerRequirements(syntax, scope.pass.requirements); break;
      case Syntax::FALLBACK: lowerFallback(syntax); break;
      case Syntax::CUSTOMEDITOR: shader_.customEditor = string(0); break;
      case Syntax::DEPENDENCY: shader_.dependencies[string(0)] = string(1); break;
      default: break;  // Another pipeline's editor means nothing outside Unity.
    }
  }

  /// State reaches only the passes below it, but a SubShader's tags count wherever they stand.
  void lowerGroup(Syntax::StructureContext* syntax, Scope scope) {
    scope.level = syntax->CATEGORY() ? Level::Category : Level::SubShader;
    if (scope.level == Level::Category) return lowerBlock(syntax->block(), scope);
    SubShader& subshader = shader_.subshaders.emplace_back();
    lowerBlock(syntax->block(), scope);
    subshader.head = Token(syntax).range();
    subshader.tags = std::move(scope.pass.tags);
    subshader.lod = scope.lod;
    subshader.requirements = std::move(scope.pass.requirements);
    if (const auto queue = subshader.tags.find("Queue"); queue != subshader.tags.end()) {
      subshader.queue = parseQueue(queue->second).value_or(subshader.queue);
    }
    for (Pass& pass : subshader.passes) pass.tags.insert(subshader.tags.begin(), subshader.tags.end());
  }

  void lowerPass(Syntax::StructureContext* syntax, Scope scope) {
    scope.level = Level::Pass;
    Pass& pass = scope.pass;
    pass.head = Token(syntax).range();
    pass.tags.clear();
    pass.requirements.clear();
    if (syntax->PASS()) {
      lowerBlock(syntax->block(), scope);
    } else if (syntax->USEPASS()) {
      pass.kind = PassKind::UsePass;
      pass.head.end = Token(syntax->getStop()).range().end;
      pass.argument = reader_.contents(syntax->STRING(0));
    } else if (syntax->GRABPASS()) {
      pass.kind = PassKind::GrabPass;
      for (auto* tags : syntax->tags()) lowerTags(tags, pass.tags);
      std::unordered_set<std::size_t> afterName;
      for (const Token name : syntax->NAME()) afterName.insert(name.token->getTokenIndex() + 1);
      for (const Token string : syntax->STRING()) {
        (afterName.contains(string.token->getTokenIndex()) ? pass.name : pass.argument) = reader_.contents(string);
      }
    } else {
      pass.kind = PassKind::Surface;
      pass.program = codeOf(*syntax->getStart(), reader_.file.text);
      pass.head.end = pass.program->text.begin;
    }
    shader_.subshaders.back().passes.push_back(std::move(pass));
  }

  void lowerTags(Syntax::TagsContext* syntax, Tags& tags) {
    const auto strings = syntax->tagText();
    for (std::size_t i = 0; i < strings.size(); i += 2) {
      const std::string key = usualSpelling(reader_.contents(strings[i]), kTagNames);
      const std::string value = reader_.contents(strings[i + 1]);
      reader_.places.tags.push_back({reader_.inside(strings[i]), reader_.inside(strings[i + 1])});
      tags[key] = key == "LightMode" ? usualSpelling(value, kLightModes) : value;
      if (key != "Queue" || parseQueue(value)) continue;
      Suggestion suggestion(value.substr(0, value.find_first_of("+-")));
      for (const auto& queue : kQueues) suggestion.consider(queue.first);
      reader_.report(strings[i + 1],
                     fmt::format("`{}` is not a queue, so `Geometry` is used{}", value, suggestion.hint()),
                     Severity::Warning);
    }
  }

  void lowerRequirements(Syntax::StructureContext* syntax, std::vector<PackageRequirement>& requirements) {
    for (auto* entry : syntax->requirement()) {
      PackageRequirement requirement = {reader_.contents(entry->STRING(0))};
      if (entry->COLON()) requirement.versions = reader_.contents(entry->STRING(1));
      // `"package": "unity=2021.2"` asks for any version of the package, and for that Unity.
      if (requirement.versions.starts_with("unity=")) {
        requirements.push_back({requirement.name});
        requirement = {"unity", requirement.versions.substr(6)};
      }
      if (!isVersionSet(requirement.versions)) {
        reader_.report(entry->STRING(1),
                       fmt::format("`{}` is not a version or a range such as `[10.2,11.0)`", requirement.versions));
      }
      requirements.push_back(std::move(requirement));
    }
  }

  void lowerFallback(Syntax::StructureContext* syntax) {
    constexpr std::string_view kNone[] = {"Off"};
    if (syntax->WORD()) reader_.oneOf(syntax->WORD(), kNone, "`Off` or a shader's name in quotes");
    shader_.fallback = syntax->STRING(0) ? reader_.contents(syntax->STRING(0)) : "";
    if (equalIgnoringCase(shader_.fallback, "Off")) shader_.fallback.clear();
    shader_.fallbackName = (syntax->STRING(0) ? Token(syntax->STRING(0)) : Token(syntax->getStop())).range();
  }

  Reader& reader_;
  Shader shader_;
  TexGens texGens_;
  std::size_t inheritedBytes_ = 0;
};

}  // namespace

Shader lowerShader(Reader& reader, Syntax::ShaderContext* syntax) { return Structure(reader).lower(syntax); }

}  // namespace shaderlab::sl
