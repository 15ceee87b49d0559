// What each target draws, against the built-in shaders that it should agree with, or the value that its settings give.
#include <fmt/core.h>

#include "tests/graph/builder.h"
#include "tests/render/stand.h"

namespace shaderlab::test {
namespace {

class GraphTarget : public assets::Stand {
 protected:
  /// A quad of the graph on a background of (0, 0, 1).
  void drawGraph(const std::string& description, const std::string& members = "", Format format = Format::Objects) {
    write("test.shadergraph", graphOf(description, format));
    drawQuad("test.shadergraph", members);
  }

  void drawQuad(const std::string& shader, const std::string& members) {
    draw(
        R"("background": [0, 0, 1, 1], "ambient": 0.4, "lights": [{"direction": [0.3, -0.2, 1]}, {"type": "point", "position": [1, 0, -1]}],
            "objects": [{"mesh": "quad", )" +
        members + R"("shader": ")" + shader + "\"}]");
  }

  const std::string red = "block BaseColor:3=1,0,0; block Alpha:1=0.25; block AlphaClipThreshold:1=0.5; target ";
};

TEST_F(GraphTarget, LitIsAsThePipelinesOwnMaterial) {
  const std::string blocks =
      "block BaseColor:ColorRGB=0.9,0.5,0.2; block Metallic:1=0.3; block Smoothness:1=0.6; target ";
  drawQuad("builtin:Universal Render Pipeline/Lit",
           R"("set": {"_BaseColor": [0.9, 0.5, 0.2], "_Metallic": 0.3, "_Smoothness": 0.6},)");
  Vec4 expected = at(0.5F, 0.5F);
  drawGraph(blocks + "UniversalLit");
  EXPECT_TRUE(shows(expected));
  drawGraph("PBRMaster .m_Model=1 Albedo#0:ColorRGB=0.9,0.5,0.2 Metallic#2:1=0.3 Smoothness#5:1=0.6", "",
            Format::Legacy);
  EXPECT_TRUE(shows(expected));

  // Standard's metal is in sRGB.
  drawQuad("builtin:Standard", R"("set": {"_Color": [0.9, 0.5, 0.2], "_Metallic": 0.5838, "_Glossiness": 0.6},)");
  expected = at(0.5F, 0.5F);
  drawGraph(blocks + "BuiltInLit");
  expected[3] = 2;  // A surface shader adds alpha for its second light.
  EXPECT_TRUE(shows(expected, 0.5F, 0.5F, 0.01F));
}

TEST_F(GraphTarget, NormalsAgreeInEachSpace) {
  for (const std::string target : {"; target UniversalLit", "; target BuiltInLit"}) {
    drawGraph(target);
    const Vec4 flat = at(0.5F, 0.5F);
    drawGraph("Vector3 X:1=0.6 Y:1=0 Z:1=0.8 >Out:3; block NormalTS:3=@" + target);
    const Vec4 bent = at(0.5F, 0.5F);
    EXPECT_FALSE(shows(flat));
    const std::string normal = "Vector3 X:1=0.6 Y:1=0 Z:1=-0.8 >Out:3; block ";
    drawGraph(fmt::format("{}NormalOS:3=@{} .m_NormalDropOffSpace=1", normal, target));
    EXPECT_TRUE(shows(bent)) << target;
    drawGraph(fmt::format("{}NormalWS:3=@{} .m_NormalDropOffSpace=2", normal, target));
    EXPECT_TRUE(shows(bent)) << target;
  }
}

TEST_F(GraphTarget, BlendsClipsAndCulls) {
  const std::pair<std::string, Vec4> cases[] = {
      {"", {1, 0, 0, 1}},
      {".m_AlphaClip=true", {0, 0, 1, 1}},
      {".m_RenderFace=1", {0, 0, 1, 1}},
      {".m_ZTestMode=1", {0, 0, 1, 1}},
      {".m_SurfaceType=1", {0.25F, 0, 0.75F, 1}},
      {".m_SurfaceType=1 .m_AlphaMode=2", {0.25F, 0, 1, 1.25F}},
  };
  for (const char* target : {"UniversalUnlit ", "BuiltInUnlit "}) {
    for (const auto& [settings, expected] : cases) {
      drawGraph(red + target + settings);
      EXPECT_TRUE(shows(expected)) << target << settings;
      drawGraph(red + target + settings + " .m_AllowMaterialOverride=true");
      EXPECT_TRUE(shows({expected[0], expected[1], expected[2], at(0.5F, 0.5F)[3]})) << target << settings;
    }
  }
  drawGraph(red + "UniversalUnlit .m_SurfaceType=1 .m_AlphaMode=3");
  EXPECT_TRUE(shows({0, 0, 0.75F, 1}));
  drawGraph(red + "UniversalUnlit .m_RenderFace=0", R"("rotation": [0, 180, 0],)");
  EXPECT_TRUE(shows({1, 0, 0, 1}));
  drawGraph(red + "UniversalUnlit .m_AllowMaterialOverride=true", R"("keywords": ["_ALPHATEST_ON"],)");
  EXPECT_TRUE(shows({0, 0, 1, 1}));
}

TEST_F(GraphTarget, MovesVerticesAndInterpolates) {
  for (const std::string target : {"UniversalLit", "UniversalUnlit", "BuiltInLit", "BuiltInUnlit"}) {
    const std::string color =
        target.ends_with("Unlit") ? "BaseColor:3=@" : "Emission:3=@; block BaseColor:3=0,0,0; block Metallic:1=1";
    drawGraph(
        "Position >Out:3; Multiply A=@ B=0.5 >Out; block Position:3=@; Absolute In=@ >Out; block MySize:3=@;"
        "CustomInterpolator .customBlockNodeName=\"MySize\" >Out:3; block " +
        fmt::format("{}; target {}", color, target));
    EXPECT_TRUE(shows({0.25F, 0.25F, 0, at(0.5F, 0.5F)[3]}, 0.5F, 0.5F, 0.02F)) << target;
    EXPECT_TRUE(shows({0, 0, 1, 1}, 0.1F)) << target;
  }
}

TEST_F(GraphTarget, CastsAShadowWithItsHoles) {
  for (const std::string pipeline : {"Universal", "BuiltIn"}) {
    write("wall.shadergraph", graphOf("block BaseColor:3=1,1,1; target " + pipeline + "Lit"));
    write("half.shadergraph", graphOf("UV >Out:4; block Alpha:1=@; block AlphaClipThreshold:1=0.5; target " + pipeline +
                                      "Unlit .m_AlphaClip=true"));
    draw(
        R"("lights": [{"direction": [0, -1, 1]}], "shadows": {"distance": 10}, "objects": [{"shader": "wall.shadergraph", "mesh": "quad"},
            {"shader": "half.shadergraph", "mesh": "quad", "position": [0, 1, -1]}])");
    EXPECT_GT(at(0.25F, 0.5F)[0], 0.5F) << pipeline;
    EXPECT_LT(at(0.75F, 0.5F)[0], 0.1F) << pipeline;
  }
}

TEST_F(GraphTarget, DrawsSprites) {
  for (const char* target : {"UniversalSpriteUnlit", "UniversalSpriteLit"}) {
    drawGraph(red + target, R"("rotation": [0, 180, 0],)");
    EXPECT_TRUE(shows({0.25F, 0, 0.75F, 1})) << target;
  }
  drawGraph("SpriteUnlitMaster Color:4=1,0,0,0.25", "", Format::Legacy);
  EXPECT_TRUE(shows({0.25F, 0, 0.75F, 1}));
}

TEST_F(GraphTarget, FullscreenReadsThePictureTheRightWayUp) {
  write("uv.shadergraph", graphOf("UV >Out:4; block BaseColor:3=@; target UniversalUnlit"));
  write("effect.shadergraph", graphOf("UniversalSampleBuffer .m_BufferType=2 UV:ScreenPosition >Output:4; UV >Out:4;"
                                      "Add A=@1 B=@2 >Out; block BaseColor:3=@; target UniversalFullscreen"));
  draw(R"("objects": [{"shader": "uv.shadergraph", "mesh": "quad"}], "effects": [{"shader": "effect.shadergraph"}])");
  EXPECT_TRUE(shows({0.5F, 1.5F, 0, 1}, 0.25F, 0.75F, 0.02F));
}

TEST_F(GraphTarget, FullscreenGetsThePictureInAPropertyCalledBlitTexture) {
  write("uv.shadergraph", graphOf("UV >Out:4; block BaseColor:3=@; target UniversalUnlit"));
  write("effect.shadergraph", graphOf("input Texture2D _BlitTexture; Property _BlitTexture >Out:Texture2D;"
                                      "SampleTexture2D Texture:Texture2DInput=@ UV:UV >RGBA:4;"
                                      "block BaseColor:3=@; target UniversalFullscreen"));
  draw(R"("objects": [{"shader": "uv.shadergraph", "mesh": "quad"}], "effects": [{"shader": "effect.shadergraph"}])");
  EXPECT_TRUE(shows({0.25F, 0.75F, 0, 1}, 0.25F, 0.75F, 0.02F));
}

TEST_F(GraphTarget, HasItsTexturesAndItsMaterials) {
  using namespace std::string_literals;
  const std::string texture(32, '1'), graph(32, '2');
  write("green.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\0\xFF\0\xFF"s);
  write("green.tga.meta", "guid: " + texture + '\n');
  write("test.shadergraph.meta", "guid: " + graph + '\n');
  drawGraph(
      "input Vector1 _Gain =0.5; Property _Gain >Out:1; SampleTexture2D Texture:Texture2DInput "
      ".m_Texture={\"m_Guid\":\"" +
      texture + "\"} UV:UV >RGBA:4; Multiply A=@1 B=@2 >Out; block BaseColor:3=@; target UniversalUnlit");
  EXPECT_TRUE(shows({0, 0.5F, 0, 1}));
  write("test.mat",
        "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: test\n  m_Shader: {fileID: -6465566751694194690, guid: " +
            graph + ", type: 3}\n  m_SavedProperties:\n    m_Floats:\n    - _Gain: 0.25\n");
  drawQuad("test.mat", "");
  EXPECT_TRUE(shows({0, 0.25F, 0, 1}));
}

}  // namespace
}  // namespace shaderlab::test
