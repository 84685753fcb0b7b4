#include "ui/panels/offline_status.h"
#include "ui/panels/panels.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/terms.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

float helpLineHeight(const Ui& ui) {
  if (!ui.isNarrow()) return 28;
  return ui.state.view.choice("help.strip") != 0 ? 60 : 0;
}

void helpLine(Ui& ui, Rect rect) {
  horizontalRule(ui, rect);
  rect = rect.inset(ui.theme.margin, 0);
  const std::string& help = ui.attended().help;
  const std::string text =
      help.empty() ? "Point at anything, or move the focus to it, to have it explained here." : help;
  if (!ui.isNarrow()) {
    offlineStatus(ui, rect, textWidth(text, ui.theme.caption));
    label(ui, rect.cutLeft(std::min(rect.width, std::ceil(textWidth(text, ui.theme.caption))), 12), text,
          ui.theme.caption);
    return termLinks(ui, rect, "help.term", help);
  }
  Flow flow = Flow::from(rect.inset(0, 5));
  note(ui, flow, text);
}

}  // namespace thetalab::ui
