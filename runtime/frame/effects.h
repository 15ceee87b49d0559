// Blits and kernels, which see the frame's camera, time, main light and depth.
#pragma once

#include "runtime/frame/camera_textures.h"
#include "runtime/frame/lights.h"

namespace shaderlab::frame {

class Effects {
 public:
  Effects(Frame& frame, const Lights& lights, Grabs& grabs) : frame_(frame), lights_(lights), grabs_(grabs) {}

  /// As in `FramePlanner`.
  void blit(const Texture& source, const Texture& target, const Material& material, std::optional<std::size_t> pass);
  void dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups);

 private:
  View& freshView();

  Frame& frame_;
  const Lights& lights_;
  Grabs& grabs_;
  std::optional<View> view_;  ///< Not one of the frame's, which would pile up over many effects.
  Object quad_;
  Object urpQuad_;
};

}  // namespace shaderlab::frame
