#pragma once

#include <GLES3/gl3.h>

#include "ui/field_atlas.h"
#include "ui/theme.h"

struct ImDrawCmd;
struct ImDrawData;

namespace thetalab::platform {

/// Draws Dear ImGui's output with WebGL 2. It stands in for ImGui's own back end so that a draw command can be a field
/// image with a shader of its own. After a lost context, make a new one.
class Renderer {
 public:
  Renderer();

  /// `width` and `height` are in device pixels.
  void draw(const ImDrawData& data, const ui::FieldAtlas& atlas, const ui::Theme& theme, int width, int height);

 private:
  void uploadGlyphs(const ImDrawData& data);
  void bindFor(const ImDrawCmd& command) const;

  GLuint shapes_;
  GLuint fields_;
  GLint fieldMode_;
  GLuint fieldTexture_;
  bool hasGlyphs_ = false;
};

}  // namespace thetalab::platform
