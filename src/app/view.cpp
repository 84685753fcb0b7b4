#include "app/view.h"

#include <algorithm>

#include "app/state.h"
#include "base/packet_writer.h"

namespace thetalab::app {
namespace {

/// The first word of a control's id says where it is.
constexpr std::pair<std::string_view, Pane> kHomes[] = {
    {"network", Pane::Network}, {"weight", Pane::Network}, {"unit", Pane::Network},   {"truth", Pane::Results},
    {"map", Pane::Results},     {"pad", Pane::Results},    {"digits", Pane::Results}, {"predict", Pane::Results},
    {"scores", Pane::Results},  {"hidden", Pane::Results}, {"data", Pane::Data},      {"training", Pane::Training},
    {"curve", Pane::Tools},     {"inspect", Pane::Tools},  {"steps", Pane::Tools},    {"matrices", Pane::Tools},
    {"check", Pane::Tools},     {"compare", Pane::Tools},  {"images", Pane::Tools},   {"diagnosis", Pane::Results},
};

}  // namespace

std::span<const Name> namesOf(Appearance) {
  static constexpr Name kNames[] = {{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}};
  return kNames;
}

int View::choice(std::string_view id, int otherwise) const {
  const auto found = choices.find(id);
  return found == choices.end() ? otherwise : found->second;
}

void View::forgetExperiment() {
  for (const char* id :
       {"map.brush", "map.output", "map.test", "pad.eraser", "steps.stage", "steps.from", "check.mistake"}) {
    choices.erase(id);
  }
}

void perform(const ShowPane& show, Context& context) { context.state.view.pane = show.pane; }

void perform(const ShowTool& show, Context& context) { context.state.view.tool = show.tool; }

void perform(const ShowDialog& show, Context& context) {
  if (!show.dialog.empty()) withdrawComplaint(context);
  context.state.view.dialog = show.dialog;
}

void perform(const Choose& choose, Context& context) { context.state.view.choices[choose.id] = choose.value; }

void perform(const Highlight& highlight, Context& context) {
  View& view = context.state.view;
  view.highlight = highlight.id;
  if (covers("tool", highlight.id)) view.pane = Pane::Tools;
  for (const auto& [word, pane] : kHomes) {
    if (!covers(word, highlight.id)) continue;
    view.pane = pane;
    if (pane == Pane::Tools) view.tool = word;
    if (pane == Pane::Tools && view.choice("dock.size") == kShutDock) view.choices.erase("dock.size");
    if (pane == Pane::Network && view.choice("dock.size") == kTallDock) view.choices.erase("dock.size");
    view.choices[std::string(word) + ".more"] = 1;
  }
}

void perform(const Preferences& preferences, Context& context) {
  context.state.view.preferences = preferences;
  context.send("preferences", Packet(Json{{"appearance", idOf(preferences.appearance)},
                                          {"largeType", preferences.largeType},
                                          {"thetaNotation", preferences.thetaNotation}}));
}

void receivePreferences(Context& context, const Field& kept) {
  perform(Preferences{kept["appearance"].choice<Appearance>(), kept["largeType"].boolean(),
                      kept["thetaNotation"].boolean()},
          context);
}

}  // namespace thetalab::app
