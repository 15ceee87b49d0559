// Links each program once, and gives its slots their numbers.
#pragma once

#include <map>
#include <vector>

#include "runtime/opengl/api.h"

namespace shaderlab::opengl {

/// A block's binding is `Api::lastBlockBinding` less its place in `LoadedProgram::blocks`.
struct LinkedProgram {
  GLuint name = 0;
  std::vector<GLint> units;         ///< For each resource; -1 where the driver found no use for it.
  GLenum primitive = GL_TRIANGLES;  ///< Direct3D lets a geometry stage take any from any mesh.
  unsigned writtenTargets = 0;      ///< A bit each.
  GLuint clipDistances = 0;
};

class Programs {
 public:
  explicit Programs(const Api& gl) : gl_(gl) {}
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  /// Makes it the current one.
  const LinkedProgram& use(const LoadedProgram& program, bool blendsAdvanced);

 private:
  void compile(GLuint program, const Module& module, bool blendsAdvanced) const;
  void assignSlots(LinkedProgram& linked, const LoadedProgram& program) const;

  const Api& gl_;
  std::map<std::pair<std::uint64_t, bool>, LinkedProgram> programs_;
};

}  // namespace shaderlab::opengl
