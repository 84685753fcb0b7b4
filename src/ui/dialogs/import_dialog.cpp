#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/import_preview.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Stage = app::FileImport::Stage;

constexpr ButtonLook::Kind kPrimary = ButtonLook::Kind::Primary;

/// Cuts a button off the right of a line.
bool lastButton(Ui& ui, Rect& line, const Control& control, ButtonLook::Kind kind = ButtonLook::Kind::Plain) {
  return button(ui, line.cutRight(buttonWidth(ui, control.name) + 8, 8), control, {kind});
}

void fileName(Ui& ui, const Rect& line, const app::FileImport& job) {
  Rect text = line;
  const std::string name = shortened(job.name, ui.theme.strong, text.width);
  label(ui, text.cutLeft(std::ceil(textWidth(name, ui.theme.strong)) + 1, 10), name, ui.theme.strong);
  if (job.stage != Stage::Choosing) return;
  const std::string size = concat(counted(job.preview->rows, "row"), ", ", counted(job.preview->width, "column"));
  if (textWidth(size, ui.theme.caption) <= text.width) label(ui, text, size, ui.theme.caption);
}

void notes(Ui& ui, Flow& flow, const importing::Notes& all) {
  if (all.empty()) return;
  flow.skip(6);
  horizontalRule(ui, flow.take(1, 12));
  Flow list{flow.x + 14, flow.y, flow.width - 14};
  for (const std::string& text : all) {
    ui.paint.disc({flow.x + 4, list.y + ui.theme.body.lineHeight() / 2}, 2, ui.theme.muted);
    paragraph(ui, list, text, ui.theme.body);
    list.skip(-5);
  }
  flow.y = list.y;
}

}  // namespace

// The buttons are at the top, so that they stay in sight however long the notes are.
void importDialog(Ui& ui, Flow& flow) {
  const app::FileImport& job = ui.state.fileImport;
  Rect line = flow.take(ui.theme.control, 12);
  if (job.stage == Stage::Choosing) {
    const Control accept{"import.accept", "Use these data",
                         "Starts a new experiment on these data. Undo brings the present one back.",
                         !job.preview->targets.empty()};
    if (lastButton(ui, line, accept, kPrimary)) ui.emit(app::AcceptImport{});
  } else if (job.stage == Stage::Failed) {
    if (lastButton(ui, line, {"import.pick", "Choose a file", "Opens another file."}, kPrimary))
      ui.emit(app::PickFiles{});
  } else if (lastButton(ui, line, {"import.cancel", "Cancel", "Stops reading, and changes nothing."})) {
    ui.emit(app::ShowDialog{});
  }
  fileName(ui, line, job);
  if (!job.failure.empty()) callout(ui, flow, job.failure, ui.theme.bad);
  if (job.stage == Stage::Choosing) {
    importPreview(ui, flow);
    notes(ui, flow, job.preview->notes);
  } else if (job.stage != Stage::Failed) {
    const std::string doing = job.stage == Stage::Reading ? "Reading the file" : "Preparing the rows";
    label(ui, flow.take(20, 2), doing + "…", ui.theme.caption);
    progressBar(ui, flow.take(10), {"import.progress", doing}, job.progress);
  }
}

}  // namespace thetalab::ui
