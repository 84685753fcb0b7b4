#include "app/address.h"
#include "ui/dialogs/dialogs.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

struct CopyLink {};

void perform(const CopyLink&, app::Context& context) {
  perform(app::CopyText{app::linkTo(context.state, context.state.document), "Link copied."}, context);
}

}  // namespace

void shareDialog(Ui& ui, Flow& flow) {
  note(ui, flow, "The link holds the whole experiment, with its exact weights. Nothing is sent to a server.");
  if (ButtonRow(ui, flow).add({"share.copy", "Copy link", "Puts the link on the clipboard."},
                              {ButtonLook::Kind::Primary, Icon::Copy})) {
    ui.emit(CopyLink{});
  }
}

}  // namespace thetalab::ui
