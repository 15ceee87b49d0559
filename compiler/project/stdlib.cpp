#include "compiler/project/stdlib.h"

#include <string>

#include "compiler/support/spelling.h"

namespace shaderlab::stdlib {
namespace {

using namespace std::string_view_literals;

constexpr File kFiles[] = {
#include "stdlib.inc"
};

}  // namespace

std::span<const File> files() { return kFiles; }

const File* find(std::string_view path) {
  for (const File& file : kFiles) {
    if (equalIgnoringCase(file.path, path)) return &file;
  }
  return nullptr;
}

const File* findShader(std::string_view name) {
  const std::string legacy = "Legacy Shaders/" + std::string(name);
  for (const File& file : kFiles) {
    if (!name.empty() && (equalIgnoringCase(file.shaderName, name) || equalIgnoringCase(file.shaderName, legacy)))
      return &file;
  }
  return nullptr;
}

}  // namespace shaderlab::stdlib
