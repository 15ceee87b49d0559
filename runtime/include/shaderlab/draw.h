// One pass of one material on some objects: its program, its state, and the contents of its slots.
#pragma once

#include <span>

#include "shaderlab/context.h"
#include "shaderlab/material.h"

namespace shaderlab {

struct DrawPlan;
struct Scopes;

/// A view of its arguments. It compares no text, and allocates only at a pass's first draw with these keywords, names
/// and state.
class Draw {
 public:
  /// Chooses the variant, and throws where there is none. There may be up to `program().maxInstances` objects.
  Draw(const LoadedPass& pass, const Material& material, const Context& context, std::span<const Object> objects);

  const LoadedProgram& program() const { return program_; }
  PipelineState state() const;
  /// Writes `block.block->size` bytes. What nothing has set is zero.
  void fill(const LoadedBlock& block, void* memory) const;
  /// A texture or buffer; gray where nothing has set it.
  Texture texture(Name name) const;

 private:
  Scopes scopes() const;
  std::uint64_t shape() const;
  PipelineState resolveState(bool isCounterClockwise) const;

  const LoadedPass& pass_;
  const Values& material_;
  const Context& context_;
  std::span<const Object> objects_;
  std::uint64_t shape_;
  const DrawPlan* plan_;  ///< May be null, and holds only while the values keep `shape_`.
  const LoadedProgram& program_;
};

}  // namespace shaderlab
