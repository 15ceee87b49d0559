// libFuzzer's entry point, compiled once for each target.
#include <cstdint>

#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  shaderlab::fuzz::SHADERLAB_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
