#include "app/sharing.h"

#include "app/address.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
#include "document/edits.h"
#include "formats/export/markup.h"

namespace thetalab::app {
namespace {

constexpr int kRoundedBits = 8;
/// Eight times what the longest link holds, so it is not worth compressing more to find out.
constexpr std::size_t kMostBytesToTry = 12'000'000;

SharedLink makeLink(const State& state, const Document& document, Saved saved) {
  const std::size_t weightBytes = saved == Saved::Everything ? sizeof(float) * document.weights.size() : 0;
  if (bulkOf(document) + weightBytes > kMostBytesToTry) return {};
  try {
    return {linkTo(state, document, saved)};
  } catch (const Error&) {
    return {};
  }
}

void forgetScores(Context& context) {
  Sharing& sharing = context.state.sharing;
  for (RequestId& request : sharing.requests) cancel(context, std::exchange(request, 0));
  sharing.scores = {};
  sharing.isScoring = false;
}

void askForScores(Context& context) {
  Sharing& sharing = context.state.sharing;
  sharing.isScoring = true;
  for (const int index : {0, 1}) {
    const Document document = index == 0 ? *sharing.subject : withRoundedWeights(*sharing.subject, kRoundedBits);
    const auto keep = [index](Context& later, const Evaluation& score) { later.state.sharing.scores[index] = score; };
    sharing.requests[index] = ask<Evaluation>(context, engine::Evaluate{jobOf(document)}, keep, warn);
  }
}

void refreshLinks(Context& context) {
  State& state = context.state;
  Sharing& sharing = state.sharing;
  Document subject = state.document;
  const bool isSameNetwork = sharing.subject && sharing.subject->network == subject.network;
  if (state.run.spell && isSameNetwork) subject.weights = sharing.subject->weights;
  if (sharing.subject == subject) return;
  if (!isSameNetwork || sharing.subject->weights != subject.weights || sharing.subject->data != subject.data) {
    forgetScores(context);
  }
  sharing.subject = subject;
  sharing.links = {makeLink(state, subject, Saved::Everything)};
  if (!sharing.links[0].isShort()) {
    sharing.links[1] = makeLink(state, withRoundedWeights(subject, kRoundedBits), Saved::Everything);
    sharing.links[2] = makeLink(state, subject, Saved::SetupAlone);
  }
  if (sharing.link(sharing.chosen).text.empty()) sharing.chosen = LinkKind::Exact;
}

}  // namespace

void perform(const Share&, Context& context) {
  context.state.view.dialog = "share";
  refreshLinks(context);
  const SharedLink& exact = context.state.sharing.link(LinkKind::Exact);
  if (exact.isShort()) perform(CopyLink{}, context);
}

void perform(const CopyLink&, Context& context) {
  Sharing& sharing = context.state.sharing;
  sharing.copied = sharing.subject;
  perform(CopyText{sharing.link(sharing.chosen).text, "Link copied."}, context);
}

bool linksStayHere(const State& state) { return state.address.starts_with("file:"); }

void perform(const ChooseLink& choose, Context& context) { context.state.sharing.chosen = choose.kind; }

void perform(const WriteNote& write, Context& context) {
  Document next = context.state.document;
  next.note = write.note;
  commitTyping(context, "Change the note", std::move(next));
}

void commitTyping(Context& context, const std::string& label, Document next) {
  State& state = context.state;
  const History& history = state.history;
  if (history.undo.empty() || history.undo.back().label != label || !history.redo.empty()) {
    return commit(context, label, std::move(next));
  }
  validate(next);
  state.document = std::move(next);
}

void perform(const OpenFullLab&, Context& context) {
  context.send("open-tab", Packet(Json(linkTo(context.state, context.state.document))));
}

std::string embedSnippet(const std::string& link, const std::string& title) {
  return concat("<iframe src=\"", exporting::escapedMarkup(embeddedLink(link)), "\" title=\"",
                exporting::escapedMarkup(title.empty() ? "ThetaLab" : title),
                R"(" width="800" height="480" loading="lazy" style="border:1px solid #ccc;max-width:100%"></iframe>)");
}

void receiveQrCode(Context& context, const Field& code) {
  QrCode& qr = context.state.sharing.qr;
  if (code["text"].text() == qr.text) qr = {qr.text, code["side"].integer(), code["modules"].bytes()};
}

void settleSharing(Context& context) {
  State& state = context.state;
  Sharing& sharing = state.sharing;
  if (state.view.dialog != "share") {
    if (!sharing.subject) return;
    forgetScores(context);
    if (sharing.isCopyStale() && state.view.dialog.empty()) {
      warn(context, "The link that you copied lacks your last changes. Press Share for a new one.");
    }
    state.view.choices.erase("share.qr.large");
    sharing = {.isEmbedded = sharing.isEmbedded};
    return;
  }
  refreshLinks(context);
  if (!sharing.isScoring && state.data.rows && !sharing.link(LinkKind::Rounded).text.empty()) askForScores(context);
  const std::string& link = sharing.link(sharing.chosen).text;
  if (link.empty() || link.size() > kQrCharacters || linksStayHere(state)) {
    sharing.qr = {};
  } else if (link != sharing.qr.text) {
    sharing.qr = {link};
    context.send("qr-code", Packet(Json(link)));
  }
}

}  // namespace thetalab::app
