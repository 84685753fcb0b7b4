#include "ui/dialogs/dialogs.h"
#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using app::LinkKind;

constexpr float kQrColumn = 260;
/// The browser takes too long to lay out more.
constexpr std::size_t kMostCharactersShown = 100'000;

void selectableText(Ui& ui, const Rect& rect, const Control& control, const std::string& text) {
  Node node{.role = "textarea", .rect = rect, .value = text};
  node.set("readonly", "");
  node.set("spellcheck", "false");
  ui.add(control, std::move(node));
}

std::string lengthOf(const app::SharedLink& link) {
  return link.text.empty() ? "Too large for a link" : counted(std::ssize(link.text), "character");
}

std::string scoreOf(const std::optional<Evaluation>& evaluation) {
  if (!evaluation) return "Scoring…";
  const Score& score = app::decidingScore(*evaluation);
  const char* rows = evaluation->test ? "Test" : "Training";
  return score.accuracy ? concat(rows, " accuracy ", percent(*score.accuracy, 2))
                        : concat(rows, " loss ", shown(score.loss, 4));
}

void shorterLinks(Ui& ui, Flow& flow) {
  const app::Sharing& sharing = ui.state.sharing;
  callout(ui, flow,
          sharing.link(LinkKind::Exact).text.empty()
              ? "This experiment is too large for an exact link. A file holds all of it."
              : "The exact link is too long for a chat or an e-mail. Put it on a web page, choose a shorter one, or "
                "send a file.",
          ui.theme.negative);
  constexpr Name kKinds[] = {{"exact", "Exact weights"}, {"rounded", "Rounded weights"}, {"setup", "Setup alone"}};
  const bool isScored = !sharing.link(LinkKind::Rounded).text.empty();
  std::vector<Control> choices;
  for (int kind = 0; kind < std::ssize(kKinds); ++kind) {
    const app::SharedLink& link = sharing.links[kind];
    const std::string worth = kind == 2 ? "Opens untrained" : (isScored ? scoreOf(sharing.scores[kind]) : "");
    choices.push_back({concat("share.kind.", kKinds[kind].id), std::string(kKinds[kind].title),
                       concat(lengthOf(link), link.isShort() ? ", fits a chat" : "", "\n", worth), !link.text.empty()});
  }
  choices.push_back({"share.file", "Download a file", "Exact, at any size\nDrop it on the lab to open"});
  cardGrid(ui, flow, choices, flow.width > 600 ? 4 : 2, 0, [&](int i, const Rect& place) {
    if (!card(ui, place, choices[i], i == static_cast<int>(sharing.chosen) && choices[i].enabled)) return;
    ui.emit(i < std::ssize(kKinds) ? app::Action(app::ChooseLink{static_cast<LinkKind>(i)})
                                   : app::Export{"experiment"});
  });
  flow.skip(6);
}

void linkBox(Ui& ui, Flow& flow, const app::SharedLink& link) {
  if (link.text.size() <= kMostCharactersShown) {
    selectableText(ui, flow.take(74),
                   {"share.link", "Link", "Holds the whole experiment. Nothing is sent to a server."}, link.text);
  }
  Rect line = flow.take(ui.theme.control, 14);
  const Control copy{"share.copy", "Copy link", "Puts the link on the clipboard."};
  if (button(ui, line.cutLeft(buttonWidth(ui, copy.name, true), 12), copy, {ButtonLook::Kind::Primary, Icon::Copy})) {
    ui.emit(app::CopyText{link.text, "Link copied."});
  }
  label(ui, line, lengthOf(link), ui.theme.caption);
  if (ui.state.run.spell)
    note(ui, flow, "Training goes on. The link has the weights of the moment when you pressed Share.");
}

void description(Ui& ui, Flow& flow) {
  titleField(ui, flow, "share.title");
  if (!ui.shows("share.note")) return;
  const Control control{"share.note", "Note", "Shown to whoever opens the link."};
  label(ui, flow.take(18, 2), control.name, ui.theme.caption);
  if (const auto text =
          textArea(ui, flow.take(74), control, ui.state.document.note, "What should they look at, or try?")) {
    ui.emit(app::WriteNote{*text});
  }
}

void embedding(Ui& ui, Flow& flow, const app::SharedLink& link) {
  if (!fold(ui, flow, {"share.embed", "Embed in a page", "A compact lab for a course page or a blog."})) return;
  const std::string snippet = app::embedSnippet(link.text, ui.state.document.title);
  if (snippet.size() <= kMostCharactersShown) {
    selectableText(ui, flow.take(70), {"share.embed.html", "HTML", "Paste this into the page's source."}, snippet);
  }
  if (ButtonRow(ui, flow).add({"share.embed.copy", "Copy HTML", "Puts the HTML on the clipboard."},
                              {.icon = Icon::Copy})) {
    ui.emit(app::CopyText{snippet, "HTML copied."});
  }
}

/// Black on white in either theme, in whole pixels, inside the blank margin that a scanner needs.
void drawQrCode(Ui& ui, const Rect& room, const app::QrCode& qr) {
  constexpr int kMargin = 4;
  ui.paint.fill(room, Color::hex(0xffffff), 10);
  ui.paint.outline(room, {ui.theme.hairline}, 10);
  const float module = std::max(1.0F, std::floor(room.width / (qr.side + 2 * kMargin)));
  const Rect code = room.centred(module * qr.side, module * qr.side);
  for (int y = 0; y < qr.side; ++y) {
    for (int x = 0, start = 0; x <= qr.side; ++x) {
      if (x < qr.side && qr.modules[y * qr.side + x] != 0) continue;
      if (x > start)
        ui.paint.fill({code.x + start * module, code.y + y * module, (x - start) * module, module}, Color::hex(0));
      start = x + 1;
    }
  }
}

void qrCode(Ui& ui, Flow& flow, bool isLarge) {
  const float side = std::floor(std::min(flow.width, std::max(kQrColumn, ui.screen.height - 190)));
  const Rect room = flow.take(side).centred(side, side);
  const app::QrCode& qr = ui.state.sharing.qr;
  if (qr.side > 0) picture(ui, room, {"share.qr", "QR code", "A phone's camera opens the link from this."}, "the link");
  drawQrCode(ui, room, qr);
  if (ui.isNarrow()) return;
  const Control size{"share.qr.large", isLarge ? "Back to the link" : "Enlarge for a class",
                     "Shows the code as large as it fits."};
  const Rect line = flow.take(ui.theme.compactControl, 0);
  if (button(ui, line.centred(buttonWidth(ui, size.name), line.height), size, {ButtonLook::Kind::Quiet})) {
    ui.emit(app::Choose{size.id, isLarge ? 0 : 1});
  }
}

}  // namespace

void titleField(Ui& ui, Flow& flow, const char* id) {
  if (!ui.shows(id)) return;
  const Control control{id, "Title", "Names the experiment in links, files and the list of saved ones."};
  label(ui, flow.take(18, 2), control.name, ui.theme.caption);
  if (const auto title =
          textField(ui, flow.take(ui.theme.control), control, ui.state.document.title, "Untitled experiment")) {
    ui.edit("Change the title", [title = *title](Document& document) { document.title = title; });
  }
}

void shareDialog(Ui& ui, Flow& flow) {
  const app::Sharing& sharing = ui.state.sharing;
  const bool hasQrCode = !sharing.qr.text.empty();
  if (hasQrCode && !ui.isNarrow() && ui.state.view.choice("share.qr.large") != 0) return qrCode(ui, flow, true);
  if (sharing.link(LinkKind::Exact).isShort()) {
    note(ui, flow, "The link holds the whole experiment, with its exact weights. Nothing is sent to a server.");
  } else {
    shorterLinks(ui, flow);
  }
  const app::SharedLink& link = sharing.link(sharing.chosen);
  const bool hasColumn = hasQrCode && flow.width > 600;
  Flow left{flow.x, flow.y, hasColumn ? flow.width - kQrColumn - 24 : flow.width};
  if (!link.text.empty()) linkBox(ui, left, link);
  description(ui, left);
  exerciseButtons(ui, left);
  if (!link.text.empty()) embedding(ui, left, link);
  Flow right = hasColumn ? Flow{flow.x + flow.width - kQrColumn, flow.y, kQrColumn} : left;
  if (hasQrCode) qrCode(ui, right, false);
  flow.y = std::max(left.y, right.y);
}

}  // namespace thetalab::ui
