#include "ui/inspect/inspect.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

using Kind = app::Phrase::Kind;

constexpr float kTitleWidth = 92;
constexpr float kBesideFrom = 480;
constexpr float kLine = 19;
constexpr float kCaption = 11;
constexpr float kSpace = 5;
constexpr int kWorkingDigits = 4;
constexpr int kResultDigits = 6;

struct Span {
  std::string text;
  TextStyle style;
};

std::vector<Span> spansOf(const Theme& theme, const app::Phrase& phrase) {
  const TextStyle plain = phrase.kind == Kind::Remark ? theme.caption : theme.body;
  const bool isExact = phrase.kind == Kind::Result || phrase.kind == Kind::Remark;
  std::vector<Span> spans{{"", plain}};
  std::size_t next = 0;
  for (const char letter : phrase.pattern) {
    if ((letter != '#' && letter != '@') || next == phrase.values.size()) {
      spans.back().text += letter;
      continue;
    }
    const double value = phrase.values[next++];
    const bool hasBrackets = letter == '@' && value < 0;
    const Color tone = value == 0 ? plain.color : (value < 0 ? theme.negative : theme.positive);
    if (hasBrackets) spans.back().text += '(';
    spans.push_back(
        {shown(value, isExact ? kResultDigits : kWorkingDigits), {plain.size, tone, phrase.kind == Kind::Result}});
    spans.push_back({hasBrackets ? ")" : "", plain});
  }
  return spans;
}

/// Sets phrases from left to right, and then on a new line.
class Compositor {
 public:
  Compositor(Ui& ui, const Flow& room) : ui_(ui), room_(room), at_{room.x, room.y} {}

  void set(const app::Phrase& phrase) {
    const Theme& theme = ui_.theme;
    const std::vector<Span> spans = spansOf(theme, phrase);
    std::string whole;
    float width = 0;
    for (const Span& span : spans) {
      whole += span.text;
      width += textWidth(span.text, span.style);
    }
    spoken_ += concat(spoken_.empty() ? "" : " ", whole);
    if (phrase.kind == Kind::Remark) at_.x += 2 * kSpace;
    if (phrase.kind == Kind::Remark && width > room_.width) {
      for (const std::string_view line : wrapped(whole, theme.caption, room_.width)) {
        ui_.paint.textIn(take(room_.width), line, theme.caption);
      }
      return;
    }
    // A caption sits under the numbers, and not under the sign that joins them on.
    const TextStyle small{10, theme.muted};
    const float lead = phrase.caption.empty() ? 0 : textWidth(whole.substr(0, whole.find(' ') + 1), theme.body);
    const std::string caption = shortened(phrase.caption, small, 170);
    const float body = std::max(width - lead, textWidth(caption, small));
    Rect rect = take(lead + body);
    rect.cutLeft(lead);
    if (!caption.empty()) height_ = kLine + kCaption;
    if (phrase.kind == Kind::Selected) {
      ui_.paint.fill({rect.x - 3, rect.y, body + 6, kLine + kCaption + 1}, theme.accent.faded(0.12F), 5);
    }
    ui_.paint.textIn({rect.x, rect.bottom() - 2, body, kCaption}, caption, small, Align::Centre);
    paint(spans, {rect.x - lead, rect.centre().y}, lead > 0 ? (body - width + lead) / 2 : 0);
  }

  float bottom() const { return at_.y + height_; }
  const std::string& spoken() const { return spoken_; }

 private:
  Rect take(float width) {
    if (at_.x > room_.x && at_.x + width > room_.x + room_.width) {
      at_ = {room_.x, bottom() + 1};
      height_ = kLine;
    }
    const Rect rect{at_.x, at_.y, width, kLine};
    at_.x += width + kSpace;
    return rect;
  }

  /// `indent` comes after the first span.
  void paint(const std::vector<Span>& spans, Vec pen, float indent) {
    for (const Span& span : spans) {
      ui_.paint.text(pen, span.text, span.style);
      pen.x += textWidth(span.text, span.style) + std::exchange(indent, 0);
    }
  }

  Ui& ui_;
  Flow room_;
  Vec at_;
  float height_ = kLine;
  std::string spoken_;
};

}  // namespace

void typesetFormula(Ui& ui, Flow& flow, const app::Formula& formula) {
  if (!ui.shows(formula.id)) return;
  const float top = flow.y;
  ui.paint.textIn({flow.x, top, kTitleWidth, kLine}, formula.title, ui.theme.caption);
  const bool isBeside = flow.width >= kBesideFrom;
  Compositor compositor(
      ui, isBeside ? Flow{flow.x + kTitleWidth, top, flow.width - kTitleWidth} : Flow{flow.x, top + kLine, flow.width});
  for (const app::Phrase& phrase : formula.phrases) compositor.set(phrase);
  Node node{
      .role = "status", .rect = flow.take(compositor.bottom() - top, isBeside ? 4 : 12), .value = compositor.spoken()};
  node.set("aria-live", "off");
  ui.add({formula.id, formula.title, formula.help}, std::move(node));
}

}  // namespace thetalab::ui
