#include "ui/dialogs/dialogs.h"

#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTitleBar = 52;
constexpr float kSide = 8;

struct Dialog {
  Name name;
  float width;
  void (*draw)(Ui&, Flow&);
};

constexpr Dialog kDialogs[] = {
    {{"examples", "Examples"}, 860, examplesDialog},
    {{"import", "Open a file"}, 860, importDialog},
    {{"exercise-editor", "Make an exercise"}, 820, exerciseEditorDialog},
    {{"lessons", "Lessons"}, 1040, lessonsDialog},
    {{"marking", "Mark hand-ins"}, 900, markingDialog},
    {{"menu", "Menu"}, 360, menuDialog},
    {{"presets", "Presets"}, 980, presetsDialog},
    {{"settings", "Settings"}, 460, settingsDialog},
    {{"share", "Share"}, 780, shareDialog},
    {{"files", "Files"}, 880, filesDialog},
};

class BlindPainter final : public Painter {
 public:
  void fill(const Rect&, Color, float) override {}
  void outline(const Rect&, const Pen&, float) override {}
  void polygon(std::span<const Vec>, Color) override {}
  void polyline(std::span<const Vec>, const Pen&) override {}
  void text(Vec, std::string_view, const TextStyle&) override {}
  void field(const Rect&, const FieldImage&, float) override {}
  void pushClip(const Rect&) override {}
  void popClip() override {}
};

float contentHeight(const Ui& ui, const Dialog& dialog, float width) {
  BlindPainter painter;
  const Input none;
  Ui unseen(ui.state, none, ui.theme, painter, ui.screen);
  Flow flow{0, 0, width};
  dialog.draw(unseen, flow);
  return flow.y;
}

}  // namespace

void drawDialog(Ui& ui) {
  const auto* dialog =
      std::ranges::find(kDialogs, ui.state.view.dialog, [](const Dialog& entry) { return entry.name.id; });
  if (dialog == std::end(kDialogs)) return;
  const Theme& theme = ui.theme;
  ui.paint.fill(ui.screen, theme.scrim);
  if (ui.add({"dialog.scrim"}, {.role = "scrim", .rect = ui.screen}).clicked) ui.emit(app::ShowDialog{});

  const Rect room = ui.screen.inset(ui.isNarrow() ? 8 : 28);
  const float width = std::min(dialog->width, room.width);
  const float wanted = kTitleBar + contentHeight(ui, *dialog, width - 2 * (kSide + theme.margin)) + 24;
  Rect box = room.centred(width, std::min(std::ceil(wanted), room.height));
  box.y = std::min(box.y, std::round(room.y + room.height / 8));  // so that it grows downwards
  ui.paint.fill(box, theme.paper, 14);
  if (theme.isDark) ui.paint.outline(box, {theme.outline}, 14);
  const std::string title(dialog->name.title);
  group(
      ui, box, {concat("dialog.", dialog->name.id), title},
      [&] {
        Rect bar = box.cutTop(kTitleBar - 6).inset(kSide + theme.margin, 0);
        bar.y += 6;
        if (iconButton(ui, bar.cutRight(theme.control), {"dialog.close", "Close", "Closes this dialog."}, Icon::Close))
          ui.emit(app::ShowDialog{});
        ui.add({.role = "heading", .rect = bar, .value = title});
        ui.paint.textIn(bar, title, theme.title);
        scrollArea(ui, box.inset(kSide, 6), {concat("dialog.", dialog->name.id, ".body"), title},
                   [&](Flow& flow) { dialog->draw(ui, flow); });
      },
      "dialog");
}

}  // namespace thetalab::ui
