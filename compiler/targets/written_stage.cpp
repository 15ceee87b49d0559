#include "compiler/targets/written_stage.h"

#include <fmt/core.h>

#include "compiler/support/spelling.h"

namespace shaderlab {

std::string blockName(Stage stage, std::size_t index) {
  const std::string_view name = nameOf(stage);
  return fmt::format("{}{}Uniforms{}", upperCase(name.substr(0, 1)), name.substr(1),
                     index > 0 ? std::to_string(index) : "");
}

std::string instanceOf(std::string_view blockName) {
  return lowerCase(blockName.substr(0, 1)).append(blockName.substr(1));
}

void nameUniforms(UniformBlock& block, std::span<const std::string> members, std::span<const std::string> identifiers,
                  std::string (*spellField)(std::string_view)) {
  std::size_t member = 0;
  for (Uniform& uniform : block.uniforms) {
    std::string_view rest = uniform.name;
    const std::string_view head = rest.substr(0, rest.find_first_of(".["));
    while (members[member] != head) ++member;
    uniform.codeName = identifiers[member];
    for (rest.remove_prefix(head.size()); !rest.empty();) {
      const std::string_view part = rest.substr(0, rest.find_first_of(".[", 1));
      uniform.codeName += part[0] == '.' ? '.' + spellField(part.substr(1)) : std::string(part);
      rest.remove_prefix(part.size());
    }
    if (uniform.codeName == uniform.name) uniform.codeName.clear();
  }
}

}  // namespace shaderlab
