// SPIRV-Cross writes a feature into any version without complaint, so each is tried alone, at the lowest version.
#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

class Features : public InMemory {
 protected:
  /// A target that lacks the feature must say so. SPIR-V and GLSL lack none.
  void expectValid(const std::string& program) {
    source = shaderOf("Pass { CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n" + program + "\nENDCG }");
    for (const Target target : {Target::Spirv, Target::Glsl, Target::Essl, Target::Msl, Target::Hlsl}) {
      options.targets = {target};
      const Result made = result();
      if (made.shader) {
        EXPECT_EQ(faultsIn(*made.shader), "") << nameOf(target) << '\n' << program;
      } else {
        EXPECT_TRUE(target > Target::Glsl && mentions(listed(made.diagnostics), "is not available on"))
            << nameOf(target) << '\n'
            << program << '\n'
            << listed(made.diagnostics);
      }
    }
  }

  const std::string vertex = "float4 vert(float4 p : POSITION) : SV_Position { return p; }\n";
  const std::string fragment = "float4 frag() : SV_Target { return 1; }\n";
};

TEST_F(Features, OutputsBeforeRasterising) {
  for (const std::string output : {"uint o : SV_RenderTargetArrayIndex", "uint o : SV_ViewportArrayIndex",
                                   "float o : SV_ClipDistance", "float o : SV_CullDistance", "float o : PSIZE"}) {
    const std::string type = "struct V { float4 p : SV_Position; " + output + "; };\n" + fragment;
    expectValid(type + "V vert(float4 p : POSITION) { V v = {p, p.x}; return v; }");
    expectValid(type + vertex + R"(#pragma geometry geom
      [maxvertexcount(1)] void geom(triangle float4 p[3] : SV_Position, inout PointStream<V> s) {
        V v = {p[0], p[1].x};
        s.Append(v);
      })");
  }
}

TEST_F(Features, FragmentInputsAndOutputs) {
  for (const std::string parameter :
       {"uint v : SV_PrimitiveID", "uint v : SV_SampleIndex", "uint v : SV_Coverage", "bool v : SV_IsFrontFace",
        "uint v : SV_RenderTargetArrayIndex", "uint v : SV_ViewportArrayIndex", "noperspective float v : TEXCOORD0",
        "sample float v : TEXCOORD0", "centroid float v : TEXCOORD0"}) {
    expectValid(
        "float4 vert(float4 p : POSITION, out float u : TEXCOORD0) : SV_Position { u = p.x; return p; }\n"
        "float4 frag(" +
        parameter + ") : SV_Target { return v; }");
  }
  for (const std::string output : {"uint v : SV_Coverage", "float v : SV_DepthGreaterEqual"})
    expectValid(vertex + "float4 frag(out " + output + ") : SV_Target { v = 1; return 1; }");
  expectValid(vertex + "[earlydepthstencil] " + fragment);
}

TEST_F(Features, Operations) {
  const std::string declarations = R"(float4 u; uint4 n; SamplerState sampler_t; Texture2D t; TextureCubeArray cubes;
    Texture2DMS<float4> ms; Texture2DMSArray<float4> layers; RWTexture2D<float4> image; RWTexture2D<uint> counts;
    RWStructuredBuffer<uint> buffer; float4 frag() : SV_Target { uint a, b, c; )";
  for (const std::string body : {
           "return countbits(n) + reversebits(n) + firstbithigh(n);",
           "return f16tof32(n) + f32tof16(u);",
           "return ddx_fine(u) + ddy_coarse(u);",
           "precise float4 v = u * u + u; return v;",
           "double v = u.x; return v * v;",
           "float v[2][2] = {u}; return v[n.x][n.y];",
           "return t.GatherGreen(sampler_t, u.xy);",
           "return t.Gather(sampler_t, u.xy, n.xy);",
           "return cubes.Sample(sampler_t, u);",
           "return ms.Load(n.xy, n.z);",
           "return layers.Load(n.xyz, n.w);",
           "return t.CalculateLevelOfDetail(sampler_t, u.xy);",
           "t.GetDimensions(0, a, b, c); return c;",
           "ms.GetDimensions(a, b, c); return c;",
           "image[n.xy] = u; return 1;",
           "image.GetDimensions(a, b); return a;",
           "InterlockedAdd(counts[n.xy], 1, a); return a;",
           "InterlockedAdd(buffer[n.x], 1, a); return a;",
       }) {
    expectValid(std::string(vertex).append(declarations).append(body).append(" }"));
  }
}

}  // namespace
}  // namespace shaderlab::test
