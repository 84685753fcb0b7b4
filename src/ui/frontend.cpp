#include "ui/frontend.h"

#include <imgui.h>

#include "base/error.h"
#include "ui/canvas_painter.h"
#include "ui/fonts.h"
#include "ui/screen.h"

namespace thetalab::ui {

Frontend::Frontend(const Bytes& regularFont, const Bytes& boldFont) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
  // Lines drawn from the font's texture come in whole widths only, and an edge's width shows its weight.
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  loadFonts(regularFont, boldFont);
}

Frontend::~Frontend() { ImGui::DestroyContext(); }

std::vector<app::Action> Frontend::pass(const app::State& state) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {viewport.size.x, viewport.size.y};
  io.DisplayFramebufferScale = {viewport.pixelRatio, viewport.pixelRatio};
  ImGui::NewFrame();
  // ImGui tells only its current font of the pixel ratio, and bold text would be blurred.
  for (ImFont* font : io.Fonts->Fonts) font->CurrentRasterizerDensity = viewport.pixelRatio;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list._FringeScale = 1 / viewport.pixelRatio;  // edges blur over one device pixel, not one CSS pixel
  atlas_.clear();
  CanvasPainter painter(list, atlas_);
  const Theme colours = theme();
  Ui ui(state, input, colours, painter, {0, 0, viewport.size.x, viewport.size.y});
  try {
    drawScreen(ui);
  } catch (const std::exception&) {
    ui.emit(app::complaint(explainCaught()));
  }
  ImGui::Render();
  input.endPass();
  nodes_ = ui.takeNodes();
  return ui.takeActions();
}

}  // namespace thetalab::ui
