// Completion in Cg/HLSL. The text before the cursor says what kind of word comes next, and the index which there are.
#include <algorithm>

#include "compiler/editor/builtins.h"
#include "compiler/editor/queries.h"
#include "compiler/project/includes.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"
#include "compiler/typecheck/typecheck.h"
#include "compiler/variants/pragmas.h"
#include "runtime/ascii.h"
#include "runtime/package/files.h"

namespace shaderlab::editor {
namespace {

// clang-format off
constexpr std::string_view kSemantics[] = {
    "POSITION", "NORMAL", "TANGENT", "COLOR", "TEXCOORD0", "TEXCOORD1", "TEXCOORD2", "TEXCOORD3", "TEXCOORD4",
    "TEXCOORD5", "TEXCOORD6", "TEXCOORD7", "VFACE", "SV_POSITION", "SV_Target", "SV_Target1", "SV_Depth", "SV_VertexID",
    "SV_InstanceID", "SV_IsFrontFace", "SV_PrimitiveID", "SV_DispatchThreadID", "SV_GroupID", "SV_GroupThreadID",
    "SV_GroupIndex"};
constexpr std::string_view kModels[] = {"2.0", "2.5", "3.0", "3.5", "4.0", "4.5", "4.6", "5.0"};
constexpr std::string_view kStatementWords[] = {
#define SHADERLAB_PUNCTUATOR(name, spelling)
#define SHADERLAB_KEYWORD(name, spelling) spelling,
#include "compiler/preprocess/tokens.def"
};
// clang-format on

class Completer {
 public:
  Completer(Analysis& analysis, const Cursor& cursor)
      : analysis_(analysis), cursor_(cursor), where_(analysis.file.base + cursor.offset) {}

  std::vector<Completion> run() {
    const auto end = static_cast<std::uint32_t>(cursor_.before.size());
    const std::string_view head = cursor_.before.substr(0, wordAround(cursor_.before, end).begin);
    const std::string_view line = head.substr(lineAround(cursor_.before, end).begin), start = trimmed(line);
    program_ = analysis_.programAt(cursor_.offset);
    if (program_ == nullptr || isInComment(line)) return {};
    if (start.starts_with('#') && addForDirective(line.substr(line.find('#') + 1))) return std::move(found_);
    if (start.ends_with('.')) {
      addMembers(program_->typeOf(trailingOperand(head.substr(0, head.rfind('.'))), where_));
    } else if (start.ends_with(':') && !start.ends_with("::") && start.find('?') == std::string_view::npos &&
               !isInFunction()) {
      addAll(kSemantics, Kind::Value);
    } else {
      addNames();
    }
    return std::move(found_);
  }

 private:
  template <class Words>
  void addAll(const Words& words, Kind kind) {
    for (const auto& word : words) add(word, kind);
  }

  /// The first of a name hides the rest.
  void add(std::string_view label, Kind kind, const ir::Type* type = nullptr) {
    if (label.starts_with("shaderlab_") || label.starts_with("SHADERLAB_") || !seen_.emplace(label).second) return;
    found_.push_back({std::string(label), kind, type != nullptr && kind != Kind::Type ? nameOf(type) : ""});
  }

  bool isInComment(std::string_view line) const {
    constexpr std::size_t kLongestComment = 8192;
    const std::string_view recent =
        cursor_.before.substr(cursor_.before.size() - std::min(cursor_.before.size(), kLongestComment));
    const std::size_t open = recent.rfind("/*");
    const bool isOpen =
        open != std::string_view::npos && recent.find("*/", open) == std::string_view::npos &&
        slice(recent, {lineAround(recent, open).begin, static_cast<std::uint32_t>(open + 1)}).find("//") ==
            std::string_view::npos;
    return isOpen || line.find("//") != std::string_view::npos;
  }

  bool isInFunction() const {
    return std::ranges::any_of(program_->module().functions, [&](const ir::Function& function) {
      if (function.span.address > where_ || function.span.address < analysis_.file.base) return false;
      const std::uint32_t begin = function.span.address - analysis_.file.base;
      return where_ <= program_->endOfBody(function.span.address) &&
             analysis_.file.text.find('{', begin) < cursor_.offset;
    });
  }

  void addMembers(const ir::Type* type) {
    if (type == nullptr) return;
    for (const ir::Field& field : type->fields) add(field.name, Kind::Field, field.type);
    for (const ir::Type* owner = type; owner != nullptr && owner->isStruct(); owner = owner->base) {
      const std::string prefix = std::string(owner->name) + "::";
      for (const ir::Function& function : program_->module().functions) {
        if (function.name.starts_with(prefix))
          add(function.name.substr(prefix.size()), Kind::Function, function.result);
      }
    }
    if (type->isObject()) addAll(methodsOf(type), Kind::Intrinsic);
    if (type->isArray()) add("Length", Kind::Field, ir::scalarType(ir::Scalar::Uint));
    for (unsigned i = 0; type->isMatrix() && i < type->components; ++i)
      add(fmt::format("_m{}{}", i / type->columns, i % type->columns), Kind::Swizzle, ir::scalarType(type->scalar));
    if (!type->isScalarOrVector()) return;
    for (const std::string_view letters : {"xyzw", "rgba"}) {
      for (unsigned mask = 1; mask < 1U << type->columns; ++mask) {
        std::string swizzle;
        for (unsigned lane = 0; lane < type->columns; ++lane) swizzle.append(mask >> lane & 1, letters[lane]);
        add(swizzle, Kind::Swizzle, ir::vectorType(type->scalar, swizzle.size()));
      }
    }
  }

  void addMacros() {
    addAll(program_->keywords, Kind::ShaderKeyword);
    for (const auto& [name, item] : program_->macros) add(name, Kind::Macro);
    for (const Switch& mark : program_->plan().switches) add(mark.name->text, Kind::Macro);
  }

  void addNames() {
    for (const auto& [name, local] : program_->locals) {
      if (local.declared >= where_ || where_ > local.scopeEnd) continue;
      const Entity innermost = program_->lookUp(name, where_);
      add(name, innermost.kind, innermost.checked->type);
    }
    for (const auto& [name, entity] : program_->globals) add(name, entity.kind, entity.checked->type);
    addMacros();
    for (const Property& property : analysis_.document.ir.properties) add(property.name, Kind::Property);
    for (const Builtin& builtin : builtins()) {
      if (!builtin.isMethod) add(builtin.name, Kind::Intrinsic);
    }
    for (const char* scalar : {"float", "half", "int", "uint", "bool"}) {
      for (const char* size : {"", "2", "3", "4", "2x2", "3x3", "4x4"}) add(std::string(scalar) + size, Kind::Type);
    }
    add("void", Kind::Type);
    for (const ir::Type& type : ir::objectTypes()) add(type.name, Kind::Type);
    addAll(kStatementWords, Kind::Word);
    addAll(ir::kModifierNames, Kind::Word);
  }

  /// False for a directive that holds ordinary code.
  bool addForDirective(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (text.starts_with("define")) return false;
    if (text.empty()) addAll(directiveNames(), Kind::Word);
    if (text.starts_with("if") || text.starts_with("elif") || text.starts_with("undef")) addMacros();
    if (text.starts_with("pragma")) addForPragma(trimmed(text.substr(std::string_view("pragma").size())));
    if (const std::size_t quote = text.find_first_of("\"<");
        text.starts_with("include") && quote != std::string_view::npos)
      addFiles(text.substr(quote + 1, text.rfind('/') != std::string_view::npos ? text.rfind('/') - quote : 0));
    return true;
  }

  void addForPragma(std::string_view words) {
    if (words.empty()) return addAll(pragmaNames(), Kind::Word);
    if (words == "target") return addAll(kModels, Kind::Value);
    if (words.starts_with("require")) {
      for (const std::string_view name : capabilityNames(~Capabilities())) add(lowerCase(name), Kind::Value);
    } else if (declaresKeywords(words)) {
      for (const Property& property : analysis_.document.ir.properties)
        addAll(drivenKeywords(property), Kind::ShaderKeyword);
    } else if (words == "surface" || words == "kernel" || words.ends_with(':') || fromName<Stage>(kStageNames, words)) {
      for (const auto& [name, entity] : program_->globals) {
        if (entity.kind == Kind::Function && entity.declaration < kFirstLibraryAddress) add(name, Kind::Function);
      }
    } else if (words.starts_with("surface")) {
      constexpr std::string_view kModel = "Lighting";
      for (const auto& [name, entity] : program_->globals) {
        if (entity.kind == Kind::Function && name.starts_with(kModel) && name.find('_') == std::string_view::npos)
          add(name.substr(kModel.size()), Kind::Value);
      }
      addAll(surface::optionNames(), Kind::Word);
    }
  }

  /// `typed` is empty, or ends with a slash.
  void addFiles(std::string_view typed) {
    const Project& project = analysis_.document.project;
    FileTree& tree = analysis_.workspace.assets.tree;
    if (typed.empty()) add("Packages", Kind::Folder);
    if (typed == "Packages/") {
      for (const auto& [name, package] : project.packages) add(name, Kind::Folder);
      for (const std::string_view name : {urp::kCorePackage, urp::kPackage}) add(name, Kind::Folder);
    }
    for (const Candidate& place :
         placesToLook(std::string(typed) + "any", parentOf(analysis_.pathOf(analysis_.file)),
                      parentOf(analysis_.document.path), project, analysis_.workspace.options, tree.files())) {
      if (place.folder.empty()) continue;
      const std::string folder = parentOf(normalPath(nativePath(childOf(place.folder, place.relative))));
      if (folder.starts_with(stdlib::kRoot)) {
        addEmbeddedFiles(childOf(folder, "").substr(stdlib::kRoot.size() + 1));
        continue;
      }
      for (const FileSystem::Entry& entry : tree.list(folder)) {
        if (entry.isFolder && isImported(entry.name)) add(entry.name, Kind::Folder);
      }
      addAll(tree.headersIn(folder), Kind::File);
    }
  }

  void addEmbeddedFiles(std::string_view prefix) {
    for (const stdlib::File& file : stdlib::files()) {
      if (!file.path.starts_with(prefix) || file.path.starts_with("include/shaderlab/")) continue;
      const std::string_view rest = file.path.substr(prefix.size());
      add(rest.substr(0, rest.find('/')), rest.find('/') != std::string_view::npos ? Kind::Folder : Kind::File);
    }
  }

  Analysis& analysis_;
  const Cursor& cursor_;
  Address where_;
  ProgramIndex* program_ = nullptr;
  std::unordered_set<std::string> seen_;
  std::vector<Completion> found_;
};

}  // namespace

std::vector<Completion> completeCode(Analysis& analysis, const Cursor& cursor) {
  return Completer(analysis, cursor).run();
}

}  // namespace shaderlab::editor
