#include "compiler/driver/workspace.h"

#include <optional>

#include "compiler/driver/document.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {

struct Workspace::Lasting : std::enable_shared_from_this<Lasting> {
  explicit Lasting(Options given) : options(std::move(given)) {}

  const Options options;
  AssetDatabase assets{options};
  ThreadPool pool{options.threads, options.onThreadStart};
  std::once_flag warmed;
  std::optional<Thread> warmer;
};

Workspace::Workspace(Options given) : Workspace(*std::make_shared<Lasting>(std::move(given))) {}

Workspace::Workspace(Lasting& lasting)
    : lasting_(lasting.shared_from_this()), options(lasting.options), assets(lasting.assets), pool(lasting.pool) {}

std::shared_ptr<Workspace> Workspace::after(const Workspace& other) {
  return std::shared_ptr<Workspace>(new Workspace(*other.lasting_));
}

Workspace::~Workspace() = default;

std::size_t Workspace::bytes() const {
  constexpr std::size_t kWithItsTokens = 8;
  return kWithItsTokens * sources.bytes() + backend.bytes();
}

const Unit& Workspace::header(const PlacedFile& file) {
  return *headers_.get(&file, [&] {
    return makeUnit(file, {0, static_cast<std::uint32_t>(file.text.size())}, symbols);
  });
}

const Unit& Workspace::generated(const std::string& text) {
  return *generated_.get(text, [&] { return &header(sources.add({std::string(kGeneratedPath), text, true})); });
}

Document& Workspace::document(const std::string& path, const Project* borrower) {
  if (!isInside(path, stdlib::kRoot)) borrower = nullptr;
  std::string key = path;
  if (borrower != nullptr) {
    key += fmt::format("|{}|{}|{}", static_cast<int>(borrower->colorSpace),
                       borrower->statesUnityVersion ? borrower->unityVersion : 0, borrower->urpVersion.describe());
    for (const auto& [name, package] : borrower->packages) {
      if (!urp::standInFor(name).empty()) key += '|' + package.folder;
    }
  }
  return *documents_.get(key, [&] { return std::make_unique<Document>(*this, path, borrower); });
}

void Workspace::forget(const std::string& path) {
  const PlacedFile* file = texts.forget(path);
  if (headers_.find(file) != nullptr) documents_.clear();
  documents_.erase(path);
  headers_.erase(file);
  if (file != nullptr) sources.remove(*file);
}

void Workspace::expectCodeGeneration() {
  if (pool.size() == 1 || options.targets == std::vector{Target::Wgsl}) return;
  std::call_once(lasting_->warmed, [&] {
    pool.expectLongWork();
    lasting_->warmer.emplace([&options = options] {
      if (options.onThreadStart) options.onThreadStart();
      backend::warmUp();
    });
  });
}

Conventions Workspace::conventionsOf(Target target) const {
  const ConventionOptions& given = options.code.conventions;
  const Conventions unity = Conventions::unity(target);
  return {given.reversedZ.value_or(unity.reversedZ), given.topLeftOrigin.value_or(unity.topLeftOrigin), given.flipY,
          given.counterClockwise, given.rightHanded};
}

}  // namespace shaderlab
