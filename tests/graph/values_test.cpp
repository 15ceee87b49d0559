// Each line of values/*.txt is a graph, as builder.h describes it, then `=>` and the value of its last node.
//
// It is drawn at time 2 in a picture 65 pixels wide, by a camera at (0, 0, -2), on a quad at (0.25, 0, 0) that is
// scaled by 2 and turned by 90 degrees about z. The pixel that is read is at the world's origin, and its UV is (0.5,
// 0.625). A white wall stands at z = 3, in yellow fog. `_Map` has two by two texels: red, green, and above them blue
// and (0.2, 0.4, 0.6, 0.8).
#include <set>
#include <sstream>

#include "tests/graph/builder.h"
#include "tests/render/stand.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {
namespace {

std::vector<std::string> linesIn(const std::string& folder) {
  std::vector<std::string> lines;
  for (const std::string& path : filesIn(folder, ".txt")) {
    std::istringstream text(readFile(path));
    for (std::string line; std::getline(text, line);) {
      if (!line.empty() && !line.starts_with("//")) lines.push_back(line);
    }
  }
  return lines;
}

class Node : public assets::Stand, public testing::WithParamInterface<std::string> {};

TEST_P(Node, HasItsValue) {
  using namespace std::string_literals;
  const std::string line = GetParam();
  const std::size_t arrow = line.rfind("=>");
  // Transparent but not blended, so that all four numbers arrive as they are.
  write("test.shadergraph", graphOf("input Texture2D _Map; input Texture2D _Tiled .useTilingAndOffset=true;"
                                    "input Texture2DArray _Layers; input Texture3D _Volume; input Cubemap _Cube;" +
                                    line.substr(0, arrow) +
                                    "; block BaseColor:3=@; Split In=@ >A:1; block Alpha:1=@;"
                                    "target UniversalUnlit .m_SurfaceType=1 .m_AllowMaterialOverride=true"));
  write("map.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\2\0\x20\x08\0\0\xFF\xFF\0\xFF\0\xFF\xFF\0\0\xFF\x99\x66\x33\xCC"s);
  draw(R"("time": 2, "antialias": false, "lights": [{"direction": [0, -0.6, 0.8]}],
          "ambient": {"sky": [1, 0, 0], "equator": [0, 1, 0], "ground": [0, 0, 1]},
          "fog": {"mode": "linear", "color": [1, 1, 0], "start": 0, "end": 10},
          "camera": {"position": [0, 0, -2], "fov": 28.0724869, "near": 0.5, "far": 10},
          "objects": [{"shader": "builtin:Universal Render Pipeline/Unlit", "mesh": "quad", "position": [0, 0, 3], "scale": 10},
                      {"shader": "test.shadergraph", "mesh": "quad", "position": [0.25, 0, 0], "scale": 2,
                       "rotation": [0, 0, 90], "castShadows": false, "set": {"_SrcBlend": 1, "_DstBlend": 0,
              "_Map": {"image": "map.tga", "srgb": false},
              "_Tiled": {"image": "map.tga", "srgb": false, "tiling": [2, 3], "offset": [0.25, 0.75]},
              "_Layers": "pattern:layers", "_Volume": "pattern:volume", "_Cube": "pattern:environment"}}])"s);
  const Vec4 actual = at(0.5F, 0.5F);
  std::istringstream numbers(line.substr(arrow + 2));
  std::size_t count = 0;
  for (float expected = 0; numbers >> expected; ++count)
    EXPECT_NEAR(actual[count], expected, 0.002F * (1 + std::abs(expected))) << testing::PrintToString(actual);
  EXPECT_GT(count, 0);
}

INSTANTIATE_TEST_SUITE_P(, Node, testing::ValuesIn(linesIn("tests/graph/values")));

TEST(NodeTable, HasATestForEachType) {
  std::set<std::string> words, types;
  for (const std::string& line : linesIn("tests/graph/values")) {
    std::istringstream text(line);
    for (std::string statement; std::getline(text >> std::ws, statement, ';');)
      words.insert(statement.substr(0, statement.find(' ')));
  }
  for (const std::string& row : linesIn("stdlib/graph/nodes")) types.insert(row.substr(0, row.find_first_of(". ")));
  types.erase("*");
  for (const std::string& type : types) EXPECT_TRUE(words.contains(type)) << type;
  EXPECT_GE(types.size(), 180);
}

}  // namespace
}  // namespace shaderlab::test
