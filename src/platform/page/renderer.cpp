#include "platform/page/renderer.h"

#include <imgui.h>

#include <cmath>
#include <cstddef>

namespace thetalab::platform {
namespace {

constexpr char kVertexShader[] = {
#embed "canvas.vert"
    , 0};
constexpr char kShapeShader[] = {
#embed "shape.frag"
    , 0};
constexpr char kFieldShader[] = {
#embed "field.frag"
    , 0};

GLuint linkProgram(const char* fragmentSource) {
  const GLuint program = glCreateProgram();
  for (const auto& [kind, source] :
       {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, kVertexShader}, {GL_FRAGMENT_SHADER, fragmentSource}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

GLuint makeTexture() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

/// GL takes offsets into a buffer as pointers.
void* asPointer(std::size_t offset) {
  return reinterpret_cast<void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

void describeAttribute(GLuint location, GLint size, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, size, type, type == GL_UNSIGNED_BYTE, sizeof(ImDrawVert), asPointer(offset));
}

void setColour(GLuint program, const char* name, ui::Color colour) {
  glUniform3f(glGetUniformLocation(program, name), colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F);
}

}  // namespace

Renderer::Renderer()
    : shapes_(linkProgram(kShapeShader)),
      fields_(linkProgram(kFieldShader)),
      fieldMode_(glGetUniformLocation(fields_, "mode")),
      fieldTexture_(makeTexture()) {
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R16F, ui::FieldAtlas::kWidth, ui::FieldAtlas::kHeight);
  GLuint buffers[2] = {};
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  describeAttribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  describeAttribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  describeAttribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::uploadGlyphs(const ImDrawData& data) {
  for (ImTextureData* texture : *data.Textures) {
    auto name = static_cast<GLuint>(hasGlyphs_ ? texture->TexID : 0);
    if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
      glDeleteTextures(1, &name);
      texture->SetTexID(ImTextureID_Invalid);
      texture->SetStatus(ImTextureStatus_Destroyed);
    } else if (texture->Pixels != nullptr && (name == 0 || texture->Status == ImTextureStatus_WantUpdates)) {
      if (name == 0) name = makeTexture();
      glBindTexture(GL_TEXTURE_2D, name);
      glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, texture->Width, texture->Height, 0, GL_RED, GL_UNSIGNED_BYTE,
                   texture->Pixels);
      texture->SetTexID(name);
      if (texture->Status != ImTextureStatus_WantDestroy) texture->SetStatus(ImTextureStatus_OK);
    }
  }
  hasGlyphs_ = true;
}

void Renderer::bindFor(const ImDrawCmd& command) const {
  const ImTextureID id = command.GetTexID();
  const bool isField = id >= ui::FieldMode::kFirstId;
  glUseProgram(isField ? fields_ : shapes_);
  glBindTexture(GL_TEXTURE_2D, isField ? fieldTexture_ : static_cast<GLuint>(id));
  if (isField) glUniform1i(fieldMode_, static_cast<GLint>(id - ui::FieldMode::kFirstId));
}

void Renderer::draw(const ImDrawData& data, const ui::FieldAtlas& atlas, const ui::Theme& theme, int width,
                    int height) {
  uploadGlyphs(data);
  if (const auto rows = static_cast<GLsizei>(atlas.values().size() / ui::FieldAtlas::kWidth); rows > 0) {
    glBindTexture(GL_TEXTURE_2D, fieldTexture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ui::FieldAtlas::kWidth, rows, GL_RED, GL_FLOAT, atlas.values().data());
  }
  const float scale = data.FramebufferScale.x;
  for (const GLuint program : {shapes_, fields_}) {
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "size"), width / scale, height / scale);
  }
  setColour(fields_, "negative", theme.sign(-1));
  setColour(fields_, "zero", theme.sign(0));
  setColour(fields_, "positive", theme.sign(1));
  setColour(fields_, "ink", theme.ink);

  glViewport(0, 0, width, height);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(theme.page.red / 255.0F, theme.page.green / 255.0F, theme.page.blue / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  const auto pixel = [scale](float place) { return static_cast<GLint>(std::lround(place * scale)); };
  for (const ImDrawList* list : data.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
      glScissor(pixel(clip.x), height - pixel(clip.w), pixel(clip.z) - pixel(clip.x), pixel(clip.w) - pixel(clip.y));
      bindFor(command);
      glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_INT,
                     asPointer(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
}

}  // namespace thetalab::platform
