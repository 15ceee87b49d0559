#include "compiler/source/sources.h"

#include <stdexcept>

namespace shaderlab {

const PlacedFile& Sources::add(SourceFile file) {
  file.markPositions();
  const std::lock_guard lock(mutex_);
  Address& next = file.isLibrary ? nextLibrary_ : nextUser_;
  const Address base = next;
  if (base % kFirstLibraryAddress + file.text.size() + 1 >= kFirstLibraryAddress) {
    throw std::length_error("one compiler cannot hold more than 2 GB of source; split the files over several runs");
  }
  next += static_cast<Address>(file.text.size()) + 1;
  return files_[base] = {std::move(file), base};
}

void Sources::remove(const PlacedFile& file) {
  const std::lock_guard lock(mutex_);
  files_.erase(Address{file.base});
}

const PlacedFile& Sources::fileAt(Address address) const {
  const std::lock_guard lock(mutex_);
  return std::prev(files_.upper_bound(address))->second;
}

std::size_t Sources::bytes() const {
  const std::lock_guard lock(mutex_);
  return std::size_t{nextUser_} + (nextLibrary_ - kFirstLibraryAddress);
}

Location Sources::locate(Span span) const {
  if (span.address == 0) return {};
  const PlacedFile& file = fileAt(span.address);
  const auto offsetOf = [&](Address address) {
    const bool isInFile = address >= file.base && address - file.base <= file.text.size();
    return (isInFile ? address : span.address) - file.base;
  };
  return file.locate(offsetOf(span.address), {offsetOf(span.begin), offsetOf(span.end)});
}

}  // namespace shaderlab
