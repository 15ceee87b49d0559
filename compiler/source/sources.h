// All of a compiler's files in one address space, so that a place is one integer.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>

#include "compiler/source/source_file.h"
#include "compiler/source/span.h"

namespace shaderlab {

/// A byte of some file. 0 is nowhere. Library files have the upper half of the space.
using Address = std::uint32_t;
inline constexpr Address kFirstLibraryAddress = 1U << 31;

struct PlacedFile : SourceFile {
  Address base = 0;  ///< Of its first byte.
};

/// Safe on any thread.
class Sources {
 public:
  /// Throws std::length_error when the address space is full.
  const PlacedFile& add(SourceFile file);
  /// Frees its text. Its addresses are not used again.
  void remove(const PlacedFile& file);
  /// The file that an address other than 0 is in.
  const PlacedFile& fileAt(Address address) const;
  /// An end of the range that lies in another file is dropped.
  Location locate(Span span) const;
  Location locate(Address address) const { return locate(Span{address}); }
  /// Of all that has been added.
  std::size_t bytes() const;

 private:
  mutable std::mutex mutex_;
  std::map<Address, PlacedFile> files_;
  Address nextUser_ = 1;
  Address nextLibrary_ = kFirstLibraryAddress;
};

}  // namespace shaderlab
