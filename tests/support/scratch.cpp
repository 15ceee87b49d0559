#include "tests/support/scratch.h"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>

#include "shaderlab/package.h"

namespace shaderlab::test {

namespace fs = std::filesystem;

Scratch::Scratch() : folder_(fs::canonical(fs::temp_directory_path()) / "shaderlab-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw Error("cannot make " + folder_);
  fs::create_directory(path());
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& text) const { writeFileAtomically(path(name), text); }
std::string Scratch::read(const std::string& name) const { return readFile(path(name)); }

std::map<std::string, std::string> Scratch::tree(const std::string& name) const {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path(name))) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(path(name))] = readFile(entry.path());
  }
  return files;
}

Ran Scratch::run(const std::string& script) const {
  writeFileAtomically(folder_ + "/script",
                      "SOURCE='" SHADERLAB_SOURCE "' BUILD='" SHADERLAB_BUILD
                      "'\n"
                      "export PATH=${SHADERLAB_TEST_PATH:-$BUILD}:$PATH SHADERLABC_CACHE=$PWD/cache\ncd work\n" +
                          script + "\nexit\n");
  const int status = std::system(("cd '" + folder_ + "' && bash -e -o pipefail script >out 2>err </dev/null").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(folder_ + "/out"),
          readFile(folder_ + "/err")};
}

std::string Scratch::succeed(const std::string& script) const {
  Ran ran = run(script);
  if (ran.status != 0) throw Error(script + "\nended with " + std::to_string(ran.status) + ":\n" + ran.out + ran.err);
  return std::move(ran.out);
}

std::string flatShader(const std::string& name, const std::string& color, const std::string& preamble) {
  return "Shader \"" + name +
         "\" { SubShader { Pass { Name \"FLAT\"\nCGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n" + preamble +
         "\nfloat4 vert(float4 p : POSITION) : SV_POSITION { return p; }\nfloat4 frag() : SV_Target { return " + color +
         "; }\nENDCG\n} } }\n";
}

}  // namespace shaderlab::test
