#include "compiler/project/file_kinds.h"

#include <fmt/core.h>

#include "compiler/project/paths.h"

namespace shaderlab {
namespace {

struct FileKind {
  std::string_view extension;
  std::string_view what;
  std::string_view hint;
};

constexpr std::string_view kGiveMaterials = "give the .mat files that it uses";
constexpr std::string_view kExportMesh = "export it as glTF or OBJ";
constexpr std::string_view kSaveImage = "save it as PNG or EXR";
constexpr std::string_view kSetAtRunTime = "have the engine set it";

constexpr FileKind kUnreadKinds[] = {
    {".unity", "a Unity scene", kGiveMaterials},
    {".prefab", "a Unity prefab", kGiveMaterials},
    {".unitypackage", "a Unity package archive", "import it into a project first"},
    {".vfx", "a VFX Graph", "give the Shader Graphs that it uses"},
    {".meta", "the import settings of another file", "give that file"},
    {".fbx", "an FBX model", kExportMesh},
    {".blend", "a Blender file", kExportMesh},
    {".dae", "a COLLADA model", kExportMesh},
    {".max", "a 3ds Max file", kExportMesh},
    {".dds", "a DDS texture", kSaveImage},
    {".ktx", "a KTX texture", kSaveImage},
    {".psb", "a large Photoshop document", kSaveImage},
    {".sbsar", "a Substance archive", "export its textures and material"},
    {".ttf", "a font", kSetAtRunTime},
    {".otf", "a font", kSetAtRunTime},
    {".renderTexture", "a render texture", kSetAtRunTime},
};

}  // namespace

std::string_view problemWithBytes(std::string_view bytes) {
  return bytes.starts_with("version https://git-lfs.") ? "it is a Git LFS pointer; fetch the file with `git lfs pull`"
                                                       : "";
}

std::string_view problemWithText(std::string_view bytes) {
  const bool isUtf16 =
      bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || bytes.substr(0, 2).find('\0') < 2;
  return isUtf16 ? "it is saved as UTF-16; save it as UTF-8" : problemWithBytes(bytes);
}

std::string problemWithKind(std::string_view path) {
  for (const FileKind& kind : kUnreadKinds) {
    if (hasExtension(path, kind.extension))
      return fmt::format("it is {}, which we do not read; {}", kind.what, kind.hint);
  }
  return {};
}

}  // namespace shaderlab
