#include "document/presets.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void presetsDialog(Ui& ui, Flow& flow) {
  constexpr float kGap = 8;
  const int perLine = std::max(1, static_cast<int>(flow.width / 220));
  const float width = Rect{0, 0, flow.width, 0}.column(0, perLine, kGap).width - 1;
  const auto controlOf = [](const Preset& preset) {
    return Control{concat("presets.", preset.id), preset.title, preset.summary};
  };
  std::string group;
  for (std::span<const Preset> rest = presets(); !rest.empty();) {
    if (rest.front().group != group) {
      flow.skip(group.empty() ? 0 : 10);
      group = rest.front().group;
      label(ui, flow.take(20, 6), group, ui.theme.heading);
    }
    int count = 0;
    float height = 0;
    for (; count < perLine && count < std::ssize(rest) && rest[count].group == group; ++count) {
      height = std::max(height, cardHeight(ui, controlOf(rest[count]), width));
    }
    const Rect line = flow.take(height, kGap);
    for (int i = 0; i < count; ++i) {
      if (card(ui, line.column(i, perLine, kGap), controlOf(rest[i]), rest[i].title == ui.state.document.title)) {
        ui.emit(app::OpenSource{rest[i].id});
      }
    }
    rest = rest.subspan(count);
  }
}

}  // namespace thetalab::ui
