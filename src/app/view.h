// How the lab is arranged on screen. None of it is part of the experiment, so none of it is undone or shared.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/action.h"
#include "base/field.h"

namespace thetalab::app {

/// Where there is no room for them all, these are tabs.
enum class Pane : std::uint8_t { Network, Results, Data, Training, Tools };
enum class Appearance : std::uint8_t { System, Light, Dark };
std::span<const Name> namesOf(Appearance);

/// The values of the choice "dock.size".
enum DockSize : std::uint8_t { kUsualDock, kTallDock, kShutDock };

struct Preferences {
  Appearance appearance = Appearance::System;
  bool largeType = false;
  /// Whether matrices are written as the course's Θ = [b | Wᵀ], or as W and b.
  bool thetaNotation = true;
};

struct View {
  Pane pane = Pane::Network;
  std::string tool = "curve";  ///< the tab under the diagram
  std::string dialog;          ///< empty when none is open
  std::string highlight;       ///< the id, or prefix of ids, of the controls that a lesson points at
  Preferences preferences;
  /// Small switches of the panels (an open fold, a tab, a brush), each under its control's id.
  std::map<std::string, int, std::less<>> choices;

  int choice(std::string_view id, int otherwise = 0) const;
  /// Drops the choices that would be wrong for another experiment.
  void forgetExperiment();
};

struct ShowPane {
  Pane pane = Pane::Network;
};

struct ShowTool {
  std::string tool;
};

/// An empty id closes the dialog.
struct ShowDialog {
  std::string dialog;
};

struct Choose {
  std::string id;
  int value = 0;
};

/// Opens the pane, tool and fold that hold a control, and rings it. An empty id removes the ring.
struct Highlight {
  std::string id;
};

void perform(const ShowPane& show, Context& context);
void perform(const ShowTool& show, Context& context);
void perform(const ShowDialog& show, Context& context);
void perform(const Choose& choose, Context& context);
void perform(const Highlight& highlight, Context& context);
/// Sets them, and asks the browser to keep them.
void perform(const Preferences& preferences, Context& context);

void receivePreferences(Context& context, const Field& kept);

}  // namespace thetalab::app
