#include "document/presets.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void presetsDialog(Ui& ui, Flow& flow) {
  const std::span<const Preset> all = presets();
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    std::vector<Control> controls;
    for (; end < all.size() && all[end].group == all[first].group; ++end) {
      controls.push_back({concat("presets.", all[end].id), all[end].title, all[end].summary});
    }
    if (first > 0) flow.skip(10);
    heading(ui, flow, all[first].group);
    cardGrid(ui, flow, controls, cardsPerLine(flow), 0, [&](int index, const Rect& place) {
      const Preset& preset = all[first + index];
      if (card(ui, place, controls[index], preset.title == ui.state.document.title))
        ui.emit(app::OpenSource{preset.id});
    });
  }
}

}  // namespace thetalab::ui
