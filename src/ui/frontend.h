#pragma once

#include <optional>
#include <vector>

#include "app/state.h"
#include "ui/field_atlas.h"
#include "ui/input.h"
#include "ui/mirror.h"
#include "ui/theme.h"

namespace thetalab::ui {

/// The canvas, as the browser describes it.
struct Viewport {
  Vec size;  ///< before `pixelRatio`
  float pixelRatio = 1;
  bool dark = false;
  bool touch = false;
};

/// Runs the interface over Dear ImGui, and keeps the little that outlives a pass.
class Frontend {
 public:
  Frontend(const Bytes& regularFont, const Bytes& boldFont);
  Frontend(const Frontend&) = delete;
  Frontend& operator=(const Frontend&) = delete;
  ~Frontend();

  Viewport viewport;
  Input input;

  /// Lays out and draws the whole screen into ImGui's draw data. Returns what the user asked for.
  std::vector<app::Action> pass(const app::State& state);
  /// What the DOM must change to match the last pass.
  std::optional<Packet> takeMirrorChanges() { return mirror_.changesTo(std::move(nodes_)); }

  Theme theme() const { return Theme::make(viewport.dark, viewport.touch); }
  const FieldAtlas& atlas() const { return atlas_; }

 private:
  FieldAtlas atlas_;
  Mirror mirror_;
  std::vector<Node> nodes_;
};

}  // namespace thetalab::ui
