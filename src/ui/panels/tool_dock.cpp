#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTabs = 34;

struct Tool {
  Name name;  ///< the ids of the tool's controls begin with its id
  void (*draw)(Ui&, Rect);
  bool (*applies)(const app::State&) = nullptr;
};

// clang-format off
constexpr Tool kTools[] = {
    {{"curve", "Curves"}, curveTool},
    {{"inspect", "Inspect"}, inspectTool},
    {{"steps", "Steps"}, stepsTool},
    {{"matrices", "Matrices"}, matricesTool},
    {{"check", "Check"}, checkTool},
    {{"images", "Images"}, imagesTool, hasImages},
    {{"compare", "Compare"}, compareTool},
};
// clang-format on

std::vector<const Tool*> toolsOffered(const Ui& ui) {
  std::vector<const Tool*> tools;
  for (const Tool& tool : kTools) {
    if (ui.shows(tool.name.id) && (tool.applies == nullptr || tool.applies(ui.state))) tools.push_back(&tool);
  }
  return tools;
}

int currentTool(const Ui& ui, const std::vector<const Tool*>& tools) {
  const auto found = std::ranges::find(tools, ui.state.view.tool, [](const Tool* tool) { return tool->name.id; });
  return found == tools.end() ? 0 : static_cast<int>(found - tools.begin());
}

void drawSizeButtons(Ui& ui, Rect& line) {
  const int size = ui.state.view.choice("dock.size");
  const Rect lower = line.cutRight(28);
  if (iconButton(ui, line.cutRight(28),
                 {"dock.raise", "Raise the tools", "Gives the tools more room.", size != app::kTallDock},
                 Icon::ChevronUp)) {
    ui.emit(app::Choose{"dock.size", size == app::kShutDock ? app::kUsualDock : app::kTallDock});
  }
  if (iconButton(ui, lower, {"dock.lower", "Lower the tools", "Gives the diagram more room.", size != app::kShutDock},
                 Icon::ChevronDown)) {
    ui.emit(app::Choose{"dock.size", size == app::kTallDock ? app::kUsualDock : app::kShutDock});
  }
}

/// Tabs, or a menu where they would not fit.
std::optional<int> chooseTool(Ui& ui, const Rect& line, const std::vector<const Tool*>& tools, int current) {
  const Control control{"tool", "Tools", "Ways to look inside the network and its training."};
  std::vector<Name> names;
  std::vector<std::string> titles;
  float width = 0;
  for (const Tool* tool : tools) {
    names.push_back(tool->name);
    titles.emplace_back(tool->name.title);
    width += textWidth(tool->name.title, ui.theme.strong) + 12;
  }
  if (width <= line.width) return tabs(ui, line, control, names, current);
  return select(ui, line.inset(ui.theme.margin - 4, 0).withHeight(line.height - 8), control, titles, current);
}

}  // namespace

float toolDockHeight(const Ui& ui, float room, float diagram) {
  const int size = ui.state.view.choice("dock.size");
  const auto tools = toolsOffered(ui);
  if (tools.empty()) return 0;
  if (size == app::kShutDock) return kTabs;
  if (size == app::kTallDock) return room * 0.4F < diagram ? room : std::round(room * 0.6F);
  const bool isLow = currentTool(ui, tools) == 0 || ui.state.inspection.cameForward;
  return std::round(std::clamp(std::min(room * (isLow ? 0.31F : 0.43F), room - diagram), 150.0F, 420.0F));
}

void toolDock(Ui& ui, Rect rect) {
  const auto tools = toolsOffered(ui);
  if (tools.empty()) return;
  const int current = currentTool(ui, tools);
  const bool isShut = !ui.isNarrow() && ui.state.view.choice("dock.size") == app::kShutDock;
  Rect line = rect.cutTop(ui.isNarrow() ? 46 : kTabs).inset(4, 0);
  if (!ui.isNarrow()) drawSizeButtons(ui, line);
  if (const auto chosen = chooseTool(ui, line, tools, current)) {
    ui.emit(app::ShowTool{std::string(tools[*chosen]->name.id)});
    if (isShut) ui.emit(app::Choose{"dock.size", app::kUsualDock});
  }
  if (isShut) return;
  const Tool& tool = *tools[current];
  group(ui, rect, {std::string(tool.name.id), std::string(tool.name.title)}, [&] { tool.draw(ui, rect); }, "tabpanel");
}

}  // namespace thetalab::ui
