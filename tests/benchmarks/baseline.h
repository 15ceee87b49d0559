// The route without this project, at its best: glslang's HLSL front end and SPIRV-Cross, linked in, on all cores.
#pragma once

#include <string>
#include <vector>

#include "shaderlab/shader.h"

namespace shaderlab::baseline {

/// One stage of one variant.
struct Job {
  Stage stage = Stage::Vertex;
  std::string entry;
  std::string macros;
  std::string text;
  std::string folder;
};

/// The stages of the variants that `shader` has, from the file that it was built from. None where the file has
/// anything but vertex and fragment programs of its own.
std::vector<Job> jobsFor(const std::string& path, const Shader& shader);

/// To SPIR-V, GLSL and MSL, with the headers of that folder. Gives each job's SPIR-V; empty where it failed.
std::vector<std::vector<std::uint32_t>> run(const std::vector<Job>& jobs, const std::string& headers);

}  // namespace shaderlab::baseline
