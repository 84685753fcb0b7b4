#include "ui/widgets/terms.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kIcon = 16;
constexpr float kPadding = 5;

std::vector<const lesson::Term*> termsIn(const Ui& ui, std::string_view sentence) {
  const auto& course = ui.state.lessons.course;
  return course ? course->termsIn(sentence) : std::vector<const lesson::Term*>();
}

}  // namespace

void termLinks(Ui& ui, Rect line, std::string_view id, std::string_view sentence) {
  const TextStyle style = ui.theme.caption.in(ui.theme.accent);
  const Rect icon = line.cutLeft(kIcon);
  bool any = false;
  for (const lesson::Term* term : termsIn(ui, sentence)) {
    const float width = std::ceil(textWidth(term->title, style)) + 2 * kPadding;
    if (width > line.width) break;
    const Rect place = line.cutLeft(width, 2).withHeight(24);
    const Control control{concat(id, ".", term->id), concat("Glossary: ", term->title), "Explains this term."};
    const Response response = ui.add(control, {.role = "button", .rect = place});
    if (!response.shown) continue;
    any = true;
    if (response.hovered) ui.paint.fill(place, style.color.faded(0.1F), ui.theme.radius);
    ui.paint.textIn(place, term->title, style, Align::Centre);
    if (response.clicked) ui.emit(app::ShowTerm{term->id});
  }
  if (any) drawIcon(ui.paint, Icon::Book, icon.centre(), style.color, 13);
}

void termLinks(Ui& ui, Flow& flow, std::string_view id, std::string_view sentence) {
  if (termsIn(ui, sentence).empty()) return;
  flow.skip(-6);
  termLinks(ui, flow.take(24, 6), id, sentence);
}

}  // namespace thetalab::ui
