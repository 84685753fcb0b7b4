#include "ui/panels/offline_status.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using app::OfflineStage;

struct DownloadSingleFile {};

void perform(const DownloadSingleFile&, app::Context& context) { context.send("single-file"); }

std::string explanation(const app::Offline& offline) {
  switch (offline.stage) {
    case OfflineStage::Unavailable:
      return "The browser keeps no copy of the lab here: that needs an https address and an ordinary window.";
    case OfflineStage::Saving:
      return "The lab is being saved in this browser.";
    case OfflineStage::Failed:
      return "The lab could not be saved in this browser. The connection was lost, or the storage is full.";
    case OfflineStage::SingleFile:
      return "This file is the whole lab, apart from all of MNIST. It needs no network.";
    case OfflineStage::Ready:
      break;
  }
  return concat("This address now opens with no network, with every lesson",
                offline.hasMnist ? " and all of MNIST." : " and the course's digits.",
                offline.hasNewerRelease ? " A new release has been saved too, and starts when you next reload." : "");
}

}  // namespace

void offlineStatus(Ui& ui, Rect& line, float taken) {
  const app::Offline& offline = ui.state.offline;
  const std::string text(offline.hasNewerRelease ? "Reload for a new release" : titleOf(offline.stage));
  const TextStyle& style = ui.theme.caption;
  const float width = std::ceil(textWidth(text, style)) + 18;
  if (text.empty() || taken + width + 24 > line.width) return;
  const Rect rect = line.cutRight(width, 16);
  ui.add({.id = "offline.status", .role = "text", .rect = rect, .value = text});
  ui.paint.textIn(rect, text, style, Align::Right);
  if (offline.stage == OfflineStage::Ready || offline.stage == OfflineStage::SingleFile) {
    drawIcon(ui.paint, Icon::Check, {rect.x + 7, rect.centre().y}, ui.theme.good, 13);
  }
}

void offlineSettings(Ui& ui, Flow& flow) {
  const app::Offline& offline = ui.state.offline;
  flow.skip(10);
  label(ui, flow.take(20, 2), "Offline", ui.theme.heading);
  note(ui, flow, explanation(offline));
  ButtonRow buttons(ui, flow);
  if (offline.stage == OfflineStage::Failed &&
      buttons.add({"offline.retry", "Try again", "Saves the lab for use with no network."})) {
    ui.emit(app::RetryOffline{});
  }
  if (offline.stage == OfflineStage::Ready && !offline.hasMnist &&
      buttons.add({"offline.mnist", offline.isSavingMnist ? "Saving MNIST…" : "Save all of MNIST (11 MB)",
                   "Keeps all 70,000 digits in this browser. No lesson needs them.", !offline.isSavingMnist},
                  {.icon = Icon::Download})) {
    ui.emit(app::KeepMnist{});
  }
  if (offline.stage != OfflineStage::SingleFile &&
      buttons.add({"offline.file", "Download as one file", "The whole lab as one page, which opens from a USB stick."},
                  {.icon = Icon::Download})) {
    ui.emit(DownloadSingleFile{});
  }
  if (offline.canInstall &&
      buttons.add({"offline.install", "Install", "Gives the lab an icon and a window of its own on this device."})) {
    ui.emit(app::Install{});
  }
}

}  // namespace thetalab::ui
