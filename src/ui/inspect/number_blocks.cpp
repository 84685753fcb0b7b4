#include "app/inspect/number_text.h"
#include "app/naming.h"
#include "app/network_edits.h"
#include "model/limits.h"
#include "ui/inspect/inspect.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kHead = 16;
constexpr float kScrollBar = 12;
constexpr float kPasteWidth = 48;
constexpr float kGap = 18;
constexpr int kDigits = 7;
/// The tint's scale comes from about this many cells.
constexpr int kCellsSampled = 400;

/// One block. Its labels stay put while its cells scroll, and only the cells near sight are made.
class BlockView {
 public:
  BlockView(Ui& ui, const app::NumberBlock& block, const BlockLook& look, float room)
      : ui_(ui),
        block_(block),
        look_(look),
        id_(concat(look.tool, ".", block.id)),
        cell_{look.isEditable ? 80.0F : 104.0F, look.isEditable ? ui.theme.row : 22},
        head_(block.kind == app::NumberBlock::Kind::Plain ? 0 : kHead),
        buttons_(ui.theme.row + (look.isEditable ? kPasteWidth : 0)) {
    const Theme& theme = ui.theme;
    for (const int row : {0, block.rows - 1}) {
      const std::string name = block.rowLabel(ui.state, row);
      if (!name.empty()) side_ = std::max(side_, std::min(std::ceil(textWidth(name, theme.caption)) + 10, 96.0F));
    }
    detail_ = block.formula.empty() ? concat(block.rows, " × ", block.columns) : "= " + block.formula;
    // Narrower cells, with a digit or two fewer, are better than a last column out of sight.
    const float fitting = std::floor((room - side_) / block.columns);
    if (fitting >= 0.8F * cell_.x) cell_.x = std::min(cell_.x, fitting);
    const Vec whole{block.columns * cell_.x, block.rows * cell_.y};
    const float mostDown = std::max(look.mostHeight - theme.row - head_, 3 * cell_.y);
    sight_.x = std::min(whole.x + (whole.y > mostDown ? kScrollBar : 0), room - side_);
    sight_.y = std::min(whole.y + (whole.x > sight_.x ? kScrollBar : 0), mostDown);
    symbolWidth_ = std::ceil(textWidth(block.symbol, theme.strong));
    const float titleWidth = symbolWidth_ + std::ceil(textWidth(detail_, theme.caption)) + 10 + buttons_;
    width_ = std::min(std::max(side_ + sight_.x, titleWidth), room);
    if (titleWidth > room) detailHeight_ = theme.caption.lineHeight() * wrapped(detail_, theme.caption, room).size();
    const int count = block.rows * block.columns;
    for (int i = 0; i < count; i += 1 + count / kCellsSampled) {
      largest_ = std::max(largest_, std::abs(block.at(i / block.columns, i % block.columns)));
    }
  }

  Vec size() const { return {width_, ui_.theme.row + detailHeight_ + head_ + sight_.y}; }

  void draw(Rect rect) {
    drawTitle(rect);
    const Rect area{rect.x + side_, rect.y + head_, sight_.x, sight_.y};
    Node node{id_ + "/scroll", "scroll", area};
    node.set("aria-label", block_.symbol + ", scrolling");
    ui_.scroll(std::move(node), [&](Vec origin) {
      origin_ = origin;
      // One cell beyond each edge is made too, so that Tab can walk on to it.
      const auto span = [](float from, float length, float pitch, int count) {
        return std::pair{std::max(0, static_cast<int>(from / pitch) - 1),
                         std::min(count, static_cast<int>((from + length) / pitch) + 2)};
      };
      rows_ = span(area.y - origin.y, area.height, cell_.y, block_.rows);
      columns_ = span(area.x - origin.x, area.width, cell_.x, block_.columns);
      const Vec whole{block_.columns * cell_.x, block_.rows * cell_.y};
      drawTable({origin.x, origin.y, whole.x, whole.y});
      return whole;
    });
    drawLabels(area);
  }

 private:
  Rect cellAt(int row, int column) const {
    return {origin_.x + column * cell_.x, origin_.y + row * cell_.y, cell_.x, cell_.y};
  }

  void drawTitle(Rect& rect) {
    const Theme& theme = ui_.theme;
    Rect line = rect.cutTop(theme.row);
    label(ui_, line.cutLeft(symbolWidth_, 5), block_.symbol, theme.strong);
    if (detailHeight_ > 0) {
      Flow flow = Flow::from(rect.cutTop(detailHeight_));
      note(ui_, flow, detail_);
    } else {
      label(ui_, line.cutLeft(std::ceil(textWidth(detail_, theme.caption)), 5), detail_, theme.caption);
    }
    const auto dialect = static_cast<app::Dialect>(ui_.state.view.choice("matrices.format"));
    const Control copy{id_ + ".copy", "Copy " + block_.symbol,
                       concat("Copies every digit, as ", titleOf(dialect), " text.")};
    if (iconButton(ui_, line.cutLeft(theme.row), copy, Icon::Copy)) {
      ui_.emit(app::CopyText{app::writeNumbers(block_, dialect),
                             concat("Copied ", block_.symbol, " as ", titleOf(dialect), " text.")});
    }
    if (!look_.isEditable) return;
    const Control paste{id_ + ".paste", "Paste into " + block_.symbol,
                        "Replaces this matrix with text from NumPy, Octave or a spreadsheet.",
                        app::accessTo(ui_.state, concat("weight.", block_.layer + 1)) == Access::Free};
    if (button(ui_, line.cutLeft(kPasteWidth), paste, {.kind = ButtonLook::Kind::Quiet, .label = "Paste"})) {
      ui_.emit(app::TypeText{"matrices.target", block_.id});
    }
  }

  void drawLabels(const Rect& area) {
    const TextStyle& style = ui_.theme.caption;
    ui_.paint.pushClip({area.x, area.y - head_, area.width, head_});
    for (int column = columns_.first; column < columns_.second; ++column) {
      ui_.paint.textIn({cellAt(0, column).x, area.y - head_, cell_.x, head_},
                       shortened(block_.columnLabel(ui_.state, column), style, cell_.x - 4), style, Align::Centre);
    }
    ui_.paint.popClip();
    ui_.paint.pushClip({area.x - side_, area.y, side_, area.height});
    for (int row = rows_.first; side_ > 0 && row < rows_.second; ++row) {
      ui_.paint.textIn({area.x - side_, cellAt(row, 0).y, side_, cell_.y},
                       shortened(block_.rowLabel(ui_.state, row), style, side_ - 2), style);
    }
    ui_.paint.popClip();
  }

  void drawTable(const Rect& rect) {
    Node table{id_, "table", rect};
    table.attributes = {{"aria-label", block_.symbol},
                        {"aria-rowcount", concat(block_.rows)},
                        {"aria-colcount", concat(block_.columns)}};
    ui_.nest(std::move(table), [&] {
      for (int row = rows_.first; row < rows_.second; ++row) {
        Node line{concat(id_, "/row", row), "row", {rect.x, cellAt(row, 0).y, rect.width, cell_.y}};
        line.set("aria-rowindex", concat(row + 1));
        ui_.nest(std::move(line), [&] {
          for (int column = columns_.first; column < columns_.second; ++column) drawCell(row, column);
        });
      }
    });
  }

  void drawCell(int row, int column) {
    const Theme& theme = ui_.theme;
    const double value = block_.at(row, column);
    const Rect rect = cellAt(row, column).inset(1);
    const std::string id = concat(id_, ".", row + 1, ".", column + 1);
    // A hundred fields would be slow to keep up with training, so only one that has the focus stays a field.
    const bool isField = look_.isEditable && (!app::isTraining(ui_.state) || ui_.input.focused == id);
    Node node{look_.isEditable ? id + "/cell" : id, "cell", rect,
              isField ? "" : shownWithin(value, kDigits, theme.body, cell_.x - 6)};
    node.set("aria-colindex", concat(column + 1));
    if (isField) {
      ui_.nest(std::move(node), [&] { editWeight(id, rect, block_.placeAt(row, column), value); });
    } else {
      ui_.paint.fill(rect, theme.wash, theme.radius);
      ui_.paint.textIn(rect, node.value, theme.body, Align::Centre);
      ui_.add(std::move(node));
    }
    const double share = value == 0 ? 0 : std::abs(value) / std::max(largest_, std::abs(value));
    ui_.paint.fill(rect, theme.sign(value < 0 ? -1 : 1).faded(0.2F * static_cast<float>(share)), theme.radius);
    const app::Comparison* compared = look_.comparison;
    if (compared != nullptr && compared->block == block_.id && compared->row == row && compared->column == column) {
      ui_.paint.outline(rect, {theme.bad, 2}, theme.radius);
    } else if (block_.holdsParameters() &&
               ui_.state.selection.part == app::Part::parameter(block_.placeAt(row, column))) {
      ui_.paint.outline(rect, {theme.accent, 2}, theme.radius);
    }
  }

  void editWeight(const std::string& id, const Rect& rect, const ParameterPlace& place, double value) {
    const Control control{id,
                          concat(app::parameterSymbol(ui_.state, place), ": ", app::parameterName(ui_.state, place)),
                          "Type any value. It is kept exactly as typed.",
                          app::accessTo(ui_.state, app::controlIdOf(place)) == Access::Free};
    if (const auto typed = numberField(ui_, rect, control, value, {-limits::kWeight, limits::kWeight, 0.1})) {
      ui_.emit(app::SetWeight{place, *typed});
    }
    if (ui_.input.event.target == id) ui_.emit(app::SelectPart{app::Part::parameter(place)});
  }

  Ui& ui_;
  const app::NumberBlock& block_;
  const BlockLook& look_;
  std::string id_;
  Vec cell_;
  float head_;
  float buttons_;
  std::string detail_;
  float detailHeight_ = 0;  ///< 0 if it fits beside the symbol
  float symbolWidth_ = 0;
  float side_ = 0;
  float width_ = 0;
  double largest_ = 0;
  Vec sight_;
  Vec origin_;
  std::pair<int, int> rows_;
  std::pair<int, int> columns_;
};

}  // namespace

void numberBlocks(Ui& ui, Flow& flow, std::span<const app::NumberBlock> blocks, const BlockLook& look) {
  Vec at{flow.x, flow.y};
  for (const app::NumberBlock& block : blocks) {
    BlockView view(ui, block, look, flow.width);
    const Vec size = view.size();
    if (at.x > flow.x && at.x + size.x > flow.x + flow.width) at = {flow.x, flow.y};
    const Rect rect{at.x, at.y, size.x, size.y};
    constexpr float kNearSight = 200;
    if (ui.inSight(rect.inset(0, -kNearSight))) view.draw(rect);
    at.x += size.x + kGap;
    flow.y = std::max(flow.y, rect.bottom() + 4);
  }
}

}  // namespace thetalab::ui
