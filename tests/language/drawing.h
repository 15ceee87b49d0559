// Compiles and draws a test's shader.
#pragma once

#include "shaderlab/compiler.h"
#include "shaderlab/vulkan/renderer.h"

namespace shaderlab::test {

/// It has the file as `test.compute`, and after the harness in `test.shader`.
Compiler compilerFor(const std::string& path, std::vector<Target> targets);

vulkan::Renderer& renderer();

/// One triangle over one pixel, with the textures and the buffer that tests may read. These two take the shader's
/// first target.
Vec4 drawTriangle(SceneRenderer& renderer, Shader shader);
/// Runs them in order on zeroed buffers, and gives the buffer `result`.
std::string runKernels(SceneRenderer& renderer, const Shader& shader);
/// The numbers of a file's `// expect:` line.
std::vector<float> expectedIn(const std::string& path);

}  // namespace shaderlab::test
