#include "document/bulk.h"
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

/// Whether rows, painted points or drawings keep even the link without weights long.
bool areDataTheCause(const app::State& state) {
  const auto* points = std::get_if<PointSet>(&state.document.data);
  const auto* digits = std::get_if<DigitSet>(&state.document.data);
  const bool carries = bulkOf(state.document) > app::kChatCharacters || (points && points->painted) ||
                       (digits && !digits->drawings.empty());
  return carries && !state.sharing.link(LinkKind::SetupAlone).isShort();
}

void shorterLinks(Ui& ui, Flow& flow) {
  constexpr int kFile = 3;
  const app::Sharing& sharing = ui.state.sharing;
  const std::size_t exact = sharing.link(LinkKind::Exact).text.size();
  const bool isData = areDataTheCause(ui.state);
  callout(ui, flow,
          concat(isData ? "A link carries all of your data, so it is " : "The exact link is ",
                 exact == 0 ? "too large to make. A file holds everything."
                            : (isData ? "too long for a chat or an e-mail. Send a file, or put the link on a web page."
                                      : "too long for a chat or an e-mail. Put it on a web page, choose a shorter "
                                        "one, or send a file.")),
          ui.theme.negative);
  constexpr Name kKinds[] = {{"exact", "Exact weights"}, {"rounded", "Rounded weights"}, {"setup", "Setup alone"}};
  const bool isScored = !sharing.link(LinkKind::Rounded).text.empty();
  std::vector<Control> choices;
  std::vector<int> kinds;
  for (int place = 0; place <= kFile; ++place) {
    const int kind = isData ? (place + kFile) % (kFile + 1) : place;
    if (kind == kFile) {
      choices.push_back({"share.file", "Download a file", "Exact, at any size\nDrop it on the lab to open"});
    } else {
      const app::SharedLink& link = sharing.links[kind];
      const bool savesLittle = link.text.empty() || (exact > 0 && link.text.size() > exact / 4 * 3);
      if (isData && kind > 0 && savesLittle) continue;
      const std::string worth = kind == 2 ? "Opens untrained" : (isScored ? scoreOf(sharing.scores[kind]) : "");
      choices.push_back({concat("share.kind.", kKinds[kind].id), std::string(kKinds[kind].title),
                         concat(lengthOf(link), link.isShort() ? ", fits a chat" : "", "\n", worth),
                         !link.text.empty()});
    }
    kinds.push_back(kind);
  }
  cardGrid(ui, flow, choices, flow.width > 600 ? static_cast<int>(choices.size()) : 2, 0,
           [&](int i, const Rect& place) {
             if (!card(ui, place, choices[i], kinds[i] == static_cast<int>(sharing.chosen) && choices[i].enabled))
               return;
             ui.emit(kinds[i] == kFile ? app::Export{"experiment"}
                                       : app::Action(app::ChooseLink{static_cast<LinkKind>(kinds[i])}));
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
    ui.emit(app::CopyLink{});
  }
  if (ui.state.sharing.isCopyStale()) {
    label(ui, line, "Changed. Copy it again.", ui.theme.strong.in(ui.theme.negative));
  } else {
    label(ui, line, lengthOf(link), ui.theme.caption);
  }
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
  constexpr float kUnevenFrom = 4;  // pixels to a module, from which one more or less does no harm
  ui.paint.fill(room, Color::hex(0xffffff), 10);
  ui.paint.outline(room, {ui.theme.hairline}, 10);
  const float most = room.width / (qr.side + 2 * kMargin);
  const float module = most >= kUnevenFrom ? most : std::max(1.0F, std::floor(most));
  const auto edge = [&](int index) { return std::round(module * index); };
  const Rect code = room.centred(edge(qr.side), edge(qr.side));
  for (int y = 0; y < qr.side; ++y) {
    for (int x = 0, start = 0; x <= qr.side; ++x) {
      if (x < qr.side && qr.modules[y * qr.side + x] != 0) continue;
      if (x > start) {
        ui.paint.fill({code.x + edge(start), code.y + edge(y), edge(x) - edge(start), edge(y + 1) - edge(y)},
                      Color::hex(0));
      }
      start = x + 1;
    }
  }
}

/// Enlarged, it takes all of the dialog's height, and its button stands beside it.
void qrCode(Ui& ui, Flow& flow, bool isLarge) {
  const Control size{"share.qr.large", isLarge ? "Back to the link" : "Enlarge for a class",
                     "Shows the code as large as it fits."};
  const float width = buttonWidth(ui, size.name);
  const float beside = isLarge ? width + 8 : 0;
  const float side = std::floor(std::min(flow.width - beside, std::max(kQrColumn, ui.screen.height - 142)));
  Rect rest = flow.take(side).centred(side + beside, side);
  const Rect room = rest.cutLeft(side, 8);
  const app::QrCode& qr = ui.state.sharing.qr;
  if (qr.side > 0) picture(ui, room, {"share.qr", "QR code", "A phone's camera opens the link from this."}, "the link");
  drawQrCode(ui, room, qr);
  if (ui.isNarrow()) return;
  const Rect line = isLarge ? rest.cutBottom(ui.theme.compactControl) : flow.take(ui.theme.compactControl, 0);
  if (button(ui, line.centred(width, line.height), size, {ButtonLook::Kind::Quiet})) {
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
  localLinkWarning(ui, flow);
  const app::SharedLink& link = sharing.link(sharing.chosen);
  const bool hasColumn = hasQrCode && flow.width > 600;
  Flow left{flow.x, flow.y, hasColumn ? flow.width - kQrColumn - 24 : flow.width};
  if (!link.text.empty()) linkBox(ui, left, link);
  description(ui, left);
  exerciseButtons(ui, left, "share");
  if (!link.text.empty() && !app::linksStayHere(ui.state)) embedding(ui, left, link);
  Flow right = hasColumn ? Flow{flow.x + flow.width - kQrColumn, flow.y, kQrColumn} : left;
  if (hasQrCode) qrCode(ui, right, false);
  flow.y = std::max(left.y, right.y);
}

}  // namespace thetalab::ui
