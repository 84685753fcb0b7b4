#include "ui/panels/panels.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void diagnosisSection(Ui& ui, Flow& flow) {
  constexpr float kTitle = 18;
  constexpr float kAcross = 12;
  constexpr float kDown = 7;
  const Theme& theme = ui.theme;
  const TextStyle style = theme.caption.in(theme.ink);
  for (const app::Diagnosis& diagnosis : ui.state.inspection.diagnoses) {
    const std::string id = "diagnosis." + diagnosis.id;
    if (!ui.shows(id)) continue;
    const float lines = wrapped(diagnosis.text, style, flow.width - 2 * kAcross).size();
    Node node{id, "status", flow.take(kTitle + lines * style.lineHeight() + 2 * kDown + 2)};
    node.set("aria-label", diagnosis.title);
    ui.paint.fill(node.rect, theme.bad.faded(0.09F), theme.radius);
    Flow inside = Flow::from(node.rect.inset(kAcross, kDown));
    ui.nest(std::move(node), [&] {
      Rect title = inside.take(kTitle, 2);
      drawIcon(ui.paint, Icon::Warning, title.cutLeft(14, 6).centre(), theme.bad, 14);
      label(ui, title, diagnosis.title, theme.strong);
      paragraph(ui, inside, diagnosis.text, style);
    });
  }
}

}  // namespace thetalab::ui
