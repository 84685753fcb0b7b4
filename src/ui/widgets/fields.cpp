#include "ui/widgets/fields.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kTextInset = 9;
constexpr float kChevron = 20;
/// The width of a range input's thumb in `web/src/style.css`.
constexpr float kThumb = 16;
constexpr double kLowestRung = 1e-5;

void paintWell(Ui& ui, const Rect& rect, const Response& response) {
  const Theme& theme = ui.theme;
  ui.paint.fill(rect, response.enabled ? theme.paper : theme.wash, theme.radius);
  const Color edge = response.hovered ? theme.muted : theme.outline;
  ui.paint.outline(rect, {response.enabled ? edge : theme.hairline}, theme.radius);
}

TextStyle valueStyle(const Theme& theme, const Response& response) {
  return theme.body.in(response.enabled ? theme.ink : theme.muted);
}

double nextRung(double value, int direction) {
  double below = 0;
  for (int i = 0;; ++i) {
    // Read from text, so that a rung is exactly the number that one would type.
    const double rung = *parseNumber(concat(i % 2 == 0 ? 1 : 3, "e", i / 2 + std::lround(std::log10(kLowestRung))));
    if (direction > 0 ? rung > value : rung >= value) return direction > 0 ? rung : below;
    below = rung;
  }
}

std::optional<double> readTyped(Ui& ui, const Control& control, const std::string& text, const NumberRange& range) {
  // "0,5" is a decimal comma; "1,000" could be either, and is taken as a thousand only where the number must be whole.
  const std::optional<double> value = parseNumber(replaced(text, ",", range.whole ? "" : "."));
  const std::size_t comma = text.rfind(',');
  const bool groupedComma = comma != std::string::npos && trimmed(text.substr(comma + 1)).size() == 3 &&
                            !trimmed(text).starts_with("0,") && !trimmed(text).starts_with("-0,");
  std::string complaint;
  if (!value) {
    complaint = "must be a number, such as 2 or -0.5.";
  } else if (comma != std::string::npos && groupedComma != range.whole) {
    complaint = range.whole ? "must be a whole number."
                            : "is unclear with that comma. Use a point for decimals, and no separator for thousands.";
  } else if (range.whole && *value != std::floor(*value)) {
    complaint = "must be a whole number.";
  } else if (*value < range.low || *value > range.high) {
    complaint = concat("must be from ", shown(range.low), " to ", shown(range.high, 10), ".");
  } else {
    return value;
  }
  ui.emit(app::complaint(concat(control.name, " ", complaint)));
  return std::nullopt;
}

std::optional<double> bareNumber(Ui& ui, const Rect& rect, const Control& control, double value,
                                 const NumberRange& range, bool inWell) {
  Node node{.role = "spinbutton", .rect = rect, .value = range.whole ? fixed(value, 0) : shortest(value)};
  node.set("aria-valuenow", node.value.contains('e') ? fixed(value, 12) : node.value);
  if (range.low >= 0) node.set("inputmode", range.whole ? "numeric" : "decimal");  // these keypads have no minus
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return std::nullopt;
  if (inWell) paintWell(ui, rect, response);
  const Rect room = rect.inset(inWell ? std::min(kTextInset, rect.width / 12) : 0, 0);
  const TextStyle style = valueStyle(ui.theme, response);
  const std::string text = range.whole ? fixed(value, 0) : shownWithin(value, 10, style, room.width);
  ui.paint.textIn(room, value == 0 && range.zero != nullptr ? range.zero : text, style, Align::Centre);
  if (response.key == "ArrowUp" || response.key == "ArrowDown")
    return range.stepped(value, response.key == "ArrowUp" ? 1 : -1);
  return response.changed ? readTyped(ui, control, *response.changed, range) : std::nullopt;
}

}  // namespace

double NumberRange::stepped(double value, int direction) const {
  // Rounded, so that 0.1 + 0.2 shows and is saved as 0.3.
  const double next = step == 0 ? nextRung(value, direction) : *parseNumber(significant(value + direction * step, 14));
  return std::clamp(next, low, high);
}

std::optional<double> numberField(Ui& ui, const Rect& rect, const Control& control, double value,
                                  const NumberRange& range) {
  return bareNumber(ui, rect, control, value, range, true);
}

std::optional<double> stepper(Ui& ui, const Rect& rect, const Control& control, double value,
                              const NumberRange& range) {
  if (!ui.shows(control.id)) return std::nullopt;
  paintWell(ui, rect, {.enabled = control.enabled});
  Rect rest = rect;
  const float side = std::min(rect.height, rect.width * 0.3F);
  const Rect less = rest.cutLeft(side);
  const Rect more = rest.cutRight(side);
  const auto nudge = [&](const Rect& place, int direction) {
    const bool up = direction > 0;
    const Control part{concat(control.id, up ? ".more" : ".less"), concat(up ? "Increase " : "Decrease ", control.name),
                       control.help, control.enabled && (up ? value < range.high : value > range.low)};
    return button(ui, place.inset(1), part, {ButtonLook::Kind::Quiet, up ? Icon::Plus : Icon::Minus, ""});
  };
  std::optional<double> result;
  if (nudge(less, -1)) result = range.stepped(value, -1);
  if (const auto typed = bareNumber(ui, rest, control, value, range, false)) result = typed;
  if (nudge(more, 1)) result = range.stepped(value, 1);
  return result;
}

std::optional<double> slider(Ui& ui, const Rect& rect, const Control& control, double value, const NumberRange& range) {
  Node node{.role = "range", .rect = rect, .value = shortest(value)};
  node.attributes = {{"min", shortest(range.low)}, {"max", shortest(range.high)}, {"step", shortest(range.step)}};
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return std::nullopt;
  const Theme& theme = ui.theme;
  const Rect track = rect.inset(kThumb / 2, 0).withHeight(4);
  const auto place = [&](double at) {
    const double share = range.high > range.low ? (at - range.low) / (range.high - range.low) : 0;
    return track.at(static_cast<float>(std::clamp(share, 0.0, 1.0)), 0.5F);
  };
  const Vec thumb = place(value);
  const Vec zero = place(0);
  const Color tone = response.enabled ? theme.accent : theme.outline;
  ui.paint.fill(track, theme.ink.faded(0.13F), 2);
  ui.paint.fill({std::min(zero.x, thumb.x), track.y, std::abs(thumb.x - zero.x), track.height}, tone, 2);
  if (response.hovered || response.held) ui.paint.disc(thumb, 11, tone.faded(0.18F));
  ui.paint.disc(thumb, 7, tone);
  return response.changed ? parseNumber(*response.changed) : std::nullopt;
}

std::optional<std::string> textField(Ui& ui, const Rect& rect, const Control& control, const std::string& text,
                                     std::string_view placeholder) {
  Node node{.role = "textbox", .rect = rect, .value = text};
  node.set("placeholder", std::string(placeholder));
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return std::nullopt;
  paintWell(ui, rect, response);
  const Rect room = rect.inset(kTextInset, 0);
  const TextStyle style = text.empty() ? ui.theme.body.in(ui.theme.muted) : valueStyle(ui.theme, response);
  constexpr std::size_t kMoreThanFits = 400;
  ui.paint.textIn(room, shortened((text.empty() ? placeholder : text).substr(0, kMoreThanFits), style, room.width),
                  style);
  return response.changed;
}

std::optional<std::string> textArea(Ui& ui, const Rect& rect, const Control& control, const std::string& text,
                                    std::string_view placeholder) {
  Node node{.role = "textarea", .rect = rect, .value = text};
  node.set("placeholder", std::string(placeholder));
  return ui.add(control, std::move(node)).changed;
}

float selectWidth(const Ui& ui, std::string_view text) {
  return std::ceil(textWidth(text, ui.theme.body)) + kTextInset + kChevron;
}

std::optional<int> select(Ui& ui, const Rect& rect, const Control& control, std::vector<std::string> options,
                          int current, std::string_view face) {
  const int count = static_cast<int>(options.size());
  const std::string whole = face.empty() && current >= 0 && current < count ? options[current] : std::string(face);
  Rect room = rect;
  const bool isTight = selectWidth(ui, whole) > rect.width;
  room.cutLeft(isTight ? 6 : kTextInset);
  const Rect chevron = room.cutRight(isTight ? 16 : kChevron);
  const std::string text = shortened(whole, ui.theme.body, room.width);
  Node node{.role = "combobox", .rect = rect, .value = concat(current), .options = std::move(options)};
  if (text != whole) node.set("data-clipped", "");
  const Response response = ui.add(control, std::move(node));
  if (!response.shown) return std::nullopt;
  paintWell(ui, rect, response);
  ui.paint.textIn(room, text, valueStyle(ui.theme, response));
  drawIcon(ui.paint, Icon::ChevronDown, chevron.centre() - Vec{2, 0}, ui.theme.muted, 13);
  const double chosen = response.changed ? parseNumber(*response.changed).value_or(-1) : -1;
  if (chosen < 0 || chosen >= count) return std::nullopt;
  return static_cast<int>(chosen);
}

}  // namespace thetalab::ui
