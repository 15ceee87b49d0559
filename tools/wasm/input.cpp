// Standard input that can tell whether more has come, so that the language server drops stale work without a thread.
#include <array>
#include <iostream>

/// Gives the count; without `waits`, 0 where nothing has come.
extern "C" int shaderlabReadInput(char* bytes, std::size_t most, bool waits);

namespace shaderlab {
namespace {

class Input final : public std::streambuf {
 public:
  Input() { std::cin.rdbuf(this); }

 private:
  std::streamsize showmanyc() override { return fill(false); }
  int_type underflow() override { return fill(true) > 0 ? traits_type::to_int_type(bytes_[0]) : traits_type::eof(); }

  int fill(bool waits) {
    const int count = shaderlabReadInput(bytes_.data(), bytes_.size(), waits);
    setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
    return count;
  }

  std::array<char, 1 << 16> bytes_ = {};
};

const std::ios_base::Init kStreams;
Input input;

}  // namespace
}  // namespace shaderlab
