// Definitions and references. A search goes by spelling through every branch of the user's code, and keeps each
// name that does not mean something else, so that renaming reaches the code of every variant.
#include <algorithm>
#include <set>

#include "compiler/editor/queries.h"
#include "compiler/project/paths.h"

namespace shaderlab::editor {
namespace {

/// Unity derives these names from a texture's.
struct Affixes {
  std::string_view prefix;
  std::string_view suffix;
};
constexpr Affixes kDerivedNames[] = {
    {"", "_ST"}, {"", "_TexelSize"}, {"", "_HDR"}, {"sampler"}, {"uv"}, {"uv2"}, {"uv3"}, {"uv4"}};

/// Where the texture's name begins in a derived one.
std::optional<std::uint32_t> offsetInDerived(std::string_view word, std::string_view texture) {
  for (const auto& [prefix, suffix] : kDerivedNames) {
    if (word.size() == prefix.size() + texture.size() + suffix.size() && word.starts_with(prefix) &&
        word.ends_with(suffix) && word.substr(prefix.size()).starts_with(texture))
      return prefix.size();
  }
  return std::nullopt;
}

bool isIncludeOf(const Item& item) {
  return (item.directive == Directive::Include || item.directive == Directive::IncludeWithPragmas) &&
         !item.tokens.empty() && item.tokens[0].is(Tok::String);
}

/// The user's units that a program is made of with any keywords.
std::vector<const Unit*> usersUnits(const ProgramPlan& plan) {
  std::vector<const Unit*> units = plan.units;
  std::erase_if(units, [](const Unit* unit) { return unit->file->isLibrary; });
  for (std::size_t i = 0; i < units.size(); ++i) {
    const Unit& from = *units[i];
    for (const Item& item : from.items) {
      const Unit* unit = isIncludeOf(item) ? plan.document->include(item.tokens[0].symbol, from).unit : nullptr;
      if (unit != nullptr && !unit->file->isLibrary && std::ranges::find(units, unit) == units.end())
        units.push_back(unit);
    }
  }
  return units;
}

bool holds(const Unit& unit, Address address) {
  return !unit.tokens.empty() && unit.tokens.front().address <= address && address <= unit.tokens.back().address;
}

bool isLocal(const Entity& entity) {
  return entity.kind == Kind::Local || entity.kind == Kind::Parameter ||
         (entity.checked != nullptr && entity.checked->variable != nullptr && entity.kind == Kind::Static &&
          entity.checked->isLocal);
}

/// What is searched for.
struct Target {
  Entity entity;
  TextRange range;
  bool isTexture = false;
  TextRange owner;  ///< A field's struct, in addresses.
};

bool isTextureName(const Analysis& analysis, const ProgramIndex* program, std::string_view name) {
  const std::vector<Property>& properties = analysis.document.ir.properties;
  const auto property = std::ranges::find(properties, name, &Property::name);
  if (property != properties.end()) return isTexture(property->type);
  const Entity entity = program != nullptr ? program->lookUp(name, 0) : Entity();
  return entity.kind == Kind::Uniform && entity.checked->type->isObject();
}

TextRange structOf(const ProgramIndex& program, Address field) {
  for (const auto& [name, entity] : program.globals) {
    const Address end =
        entity.kind == Kind::Type && entity.declaration < field ? program.endOfBody(entity.declaration) : 0;
    if (field < end) return {entity.declaration, end};
  }
  return {};
}

Target targetAt(Analysis& analysis, std::uint32_t offset) {
  if (const auto [property, range] = propertyAt(analysis, offset); property != nullptr)
    return {{Kind::Uniform, property->name}, range, isTexture(property->type)};
  const Spot spot = analysis.spotAt(offset);
  ProgramIndex* program = spot.token != nullptr ? analysis.programAt(offset) : nullptr;
  if (program == nullptr) return {};
  Target target{program->resolve(spot), rangeOf(spot)};
  const std::string_view word = target.entity.name;
  if (isLocal(target.entity) || target.entity.kind == Kind::Macro) return target;
  for (const auto& [prefix, suffix] : kDerivedNames) {
    if (word.size() <= prefix.size() + suffix.size() || !word.starts_with(prefix) || !word.ends_with(suffix)) continue;
    const std::string_view texture = word.substr(prefix.size(), word.size() - prefix.size() - suffix.size());
    const auto begin = target.range.begin + static_cast<std::uint32_t>(prefix.size());
    if (isTextureName(analysis, program, texture))
      return {{Kind::Uniform, texture}, {begin, begin + static_cast<std::uint32_t>(texture.size())}, true};
  }
  const std::vector<Property>& properties = analysis.document.ir.properties;
  if (target.entity.kind == Kind::Unknown && !target.entity.isMember &&
      std::ranges::count(properties, word, &Property::name) > 0)
    target.entity.kind = Kind::Uniform;
  target.isTexture = target.entity.kind == Kind::Uniform && isTextureName(analysis, program, word);
  if (target.entity.kind == Kind::Field) target.owner = structOf(*program, target.entity.declaration);
  return target;
}

class Search {
 public:
  Search(const Target& target, std::string_view newName)
      : target_(target), name_(target.entity.name), newName_(newName) {}

  void search(Analysis& analysis) {
    for (std::size_t i = 0; i < analysis.programCount(); ++i) search(analysis.program(i));
    if (target_.entity.kind != Kind::Uniform) return;
    const PlacedFile& file = *analysis.document.file;
    const sl::Places& places = analysis.document.ir.places;
    for (const std::vector<TextRange>* ranges : {&places.properties, &places.propertyUses}) {
      for (const TextRange range : *ranges) {
        if (slice(file.text, range) == name_) found.emplace(file.base + range.begin, ranges == &places.properties);
        if (slice(file.text, range) == newName_) clash();
      }
    }
  }

  std::map<Address, bool> found;  ///< Whether each declares it.
  std::string obstacle;

 private:
  void clash() { obstacle = fmt::format("`{}` is already a name there", newName_); }

  void search(ProgramIndex& program) {
    const std::vector<const Unit*> units = usersUnits(program.plan());
    const Entity& wanted = target_.entity;
    // Each pass has its own `vert`, but a uniform or a macro is one name in all.
    const bool isShared = wanted.kind == Kind::Uniform || wanted.kind == Kind::Macro || wanted.declaration == 0 ||
                          wanted.declaration >= kFirstLibraryAddress;
    if (!isShared && std::ranges::none_of(units, [&](const Unit* unit) { return holds(*unit, wanted.declaration); }))
      return;
    if (wanted.kind == Kind::Uniform && program.lookUp(name_, 0).declaration >= kFirstLibraryAddress)
      obstacle = fmt::format("`{}` is declared in a library's header", name_);
    for (const Unit* unit : units) forEachName(*unit, [&](const Spot& spot) { visit(program, spot); });
  }

  bool means(const Entity& entity, const Spot& spot) const {
    const Entity& wanted = target_.entity;
    if (wanted.isMember) {
      if (entity.kind == Kind::Field || entity.kind == Kind::Function) return entity.declaration == wanted.declaration;
      return entity.isMember ? entity.kind == Kind::Unknown || wanted.declaration == 0
                             : touches(target_.owner, spot.token->address);
    }
    if (isLocal(wanted) || isLocal(entity)) return entity.declaration == wanted.declaration && !entity.isMember;
    return !entity.isMember;
  }

  void visit(ProgramIndex& program, const Spot& spot) {
    const bool isString = spot.token->is(Tok::String);
    const std::string_view word = isString ? spot.token->symbol->unquoted->text : spot.token->text();
    const Address address = spot.token->address + (isString ? 1 : 0);
    if (isString && target_.entity.kind != Kind::Function) return;
    if (const auto offset = target_.isTexture ? offsetInDerived(word, name_) : std::nullopt)
      found.emplace(address + *offset, false);
    if (word != name_) return;
    const Entity entity = program.resolve(spot);
    if (!means(entity, spot)) return;
    found[address] |= entity.declaration == address;
    if (!newName_.empty() && !target_.entity.isMember && program.lookUp(newName_, address).kind != Kind::Unknown)
      clash();
    if (newName_.empty() || entity.kind != Kind::Field || entity.declaration != address) return;
    for (const ir::Type* type : program.module().types) {
      const auto has = [&](std::string_view field) {
        return std::ranges::count(type->fields, field, &ir::Field::name) > 0;
      };
      if (has(newName_) && has(name_)) clash();
    }
  }

  const Target& target_;
  std::string_view name_;
  std::string_view newName_;
};

std::string obstacleTo(const Entity& entity, std::string_view newName, SymbolTable& symbols) {
  if (entity.kind == Kind::ShaderKeyword) return "materials and scripts name a shader keyword, so it is not renamed";
  if (entity.declaration >= kFirstLibraryAddress)
    return fmt::format("`{}` is declared in a library's header", entity.name);
  if (entity.declaration == 0 && entity.kind != Kind::Uniform)
    return fmt::format("`{}` is not declared in your code", entity.name);
  if (newName.empty()) return {};
  const bool isName = startsWord(newName[0]) && std::ranges::all_of(newName, continuesWord) &&
                      symbols.intern(newName)->kind == Tok::Identifier;
  return isName ? "" : fmt::format("`{}` cannot be a name", newName);
}

}  // namespace

std::pair<const Property*, TextRange> propertyAt(const Analysis& analysis, std::uint32_t offset) {
  const sl::Shader& shader = analysis.document.ir;
  for (const std::vector<TextRange>* ranges : {&shader.places.properties, &shader.places.propertyUses}) {
    const auto range = std::ranges::find_if(*ranges, [&](TextRange candidate) { return touches(candidate, offset); });
    if (analysis.isHeader() || range == ranges->end()) continue;
    const auto property = std::ranges::find(shader.properties, slice(analysis.file.text, *range), &Property::name);
    if (property != shader.properties.end()) return {&*property, *range};
  }
  return {};
}

std::vector<Place> definitions(Analysis& analysis, std::uint32_t offset) {
  const sl::Shader& shader = analysis.document.ir;
  const Spot spot = analysis.spotAt(offset);
  ProgramIndex* program = spot.token != nullptr ? analysis.programAt(offset) : nullptr;
  if (program != nullptr && isIncludeOf(*spot.item)) {
    const Unit* unit = analysis.document.include(spot.item->tokens[0].symbol, *spot.unit).unit;
    return unit != nullptr ? std::vector<Place>{{analysis.pathOf(*unit->file)}} : std::vector<Place>();
  }
  const Entity entity = program != nullptr ? program->resolve(spot) : Entity();
  std::optional<Place> place = analysis.placeOf(entity.declaration, entity.name.size());
  // From a uniform's own declaration, the way leads on to its property.
  if (!place || entity.declaration == spot.token->address) {
    const Entity named = targetAt(analysis, offset).entity;
    const auto property = std::ranges::find(shader.properties, named.name, &Property::name);
    if (named.kind == Kind::Uniform && property != shader.properties.end()) {
      const TextRange range = shader.places.properties[property - shader.properties.begin()];
      place = analysis.placeOf(analysis.document.file->base + range.begin, named.name.size());
    } else if (named.kind == Kind::ShaderKeyword) {
      const References found = references(analysis, offset, {});
      if (!found.all.empty()) place = found.all.front().place;
    }
  }
  return place ? std::vector{*place} : std::vector<Place>();
}

References references(Analysis& analysis, std::uint32_t offset, const FindIncluders& findIncluders,
                      std::string_view newName) {
  const Target target = targetAt(analysis, offset);
  const Entity& entity = target.entity;
  if (entity.kind == Kind::Unknown || entity.kind == Kind::Swizzle) return {.obstacle = "there is no name here"};
  Search search(target, newName == entity.name ? "" : newName);
  search.search(analysis);

  Workspace& workspace = analysis.workspace;
  std::set<const PlacedFile*> headers = {analysis.document.file};
  std::set<std::string> shaders = {analysis.document.path};
  // Another shader may have the name in a further header, which yet others include.
  for (std::size_t known = 0; findIncluders && !isLocal(entity) && known != search.found.size();) {
    known = search.found.size();
    for (const auto& [address, declares] : std::map(search.found)) {
      const PlacedFile& file = workspace.sources.fileAt(address);
      if (!headers.insert(&file).second || hasExtension(file.path, ".shader") || hasExtension(file.path, ".compute"))
        continue;
      for (const std::string& path : findIncluders(analysis.pathOf(file))) {
        Document& document = workspace.document(path);
        if (document.file == nullptr || shaders.contains(path)) continue;
        Analysis other(document, *document.file, analysis.chosenKeywords);
        bool includes = false;
        for (std::size_t i = 0; i < other.programCount() && !includes; ++i)
          includes = std::ranges::count(usersUnits(other.program(i).plan()), &file, &Unit::file) > 0;
        if (includes && shaders.insert(path).second) search.search(other);
      }
    }
  }

  References result{std::string(entity.name),
                    analysis.lines().rangeOf(target.range),
                    {},
                    obstacleTo(entity, newName, workspace.symbols)};
  if (result.obstacle.empty()) result.obstacle = search.obstacle;
  if (entity.declaration >= kFirstLibraryAddress) search.found[entity.declaration] = true;
  for (const auto& [address, declares] : search.found) {
    if (const std::optional<Place> place = analysis.placeOf(address, entity.name.size()))
      result.all.push_back({*place, declares});
  }
  return result;
}

}  // namespace shaderlab::editor
