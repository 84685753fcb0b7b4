#include "app/naming.h"
#include "ui/panels/panels.h"
#include "ui/plots/axis.h"
#include "ui/plots/scatter.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

/// Two units of the last hidden layer, as the axes of a square.
struct HiddenSpace {
  int layer = 0;
  int units[2] = {0, 1};
  Axis axes[2];
  Rect rect;

  Vec place(double first, double second) const {
    return rect.inset(16).at(axes[0].shareOf(first), 1 - axes[1].shareOf(second));
  }
  double valueAt(int axis, float share) const {
    const float margin = 16 / (rect.width - 32);
    return axes[axis].valueAt(std::lerp(-margin, 1 + margin, share));
  }
};

/// With just two hidden units and one output, the output's weighted sum is a plane over this square.
void drawOutputLine(Ui& ui, const HiddenSpace& space) {
  const LayerLayout& output = ui.state.layout.layers.back();
  const Weights& weights = ui.state.document.weights;
  if (output.fanIn != 2 || output.units != 1) return ui.paint.fill(space.rect, ui.theme.wash, 6);
  constexpr int kSide = 32;
  std::vector<float> cells;
  for (int place = 0; place < kSide * kSide; ++place) {
    const int row = place / kSide;
    const double sum =
        weights[output.biasIndex(0)] +
        weights[output.weightIndex(space.units[0], 0)] * space.valueAt(0, place % kSide / (kSide - 1.0F)) +
        weights[output.weightIndex(space.units[1], 0)] * space.valueAt(1, 1 - row / (kSide - 1.0F));
    cells.push_back(static_cast<float>(std::tanh(sum / 2)));
  }
  ui.paint.field(space.rect,
                 {.columns = kSide, .rows = kSide, .values = cells, .smooth = true, .contour = true, .strength = 0.5F},
                 6);
}

void chooseUnits(Ui& ui, Flow& flow, HiddenSpace& space, int count) {
  for (const int axis : {0, 1}) {
    const Control control{axis == 0 ? "hidden.across" : "hidden.up", axis == 0 ? "Unit across" : "Unit up",
                          "Which hidden unit this axis shows."};
    space.units[axis] = std::min(ui.state.view.choice(control.id, axis), count - 1);
    if (const auto chosen = stepperRow(ui, flow, control, space.units[axis] + 1, NumberRange::count(1, count))) {
      ui.emit(app::Choose{control.id, static_cast<int>(*chosen) - 1});
    }
  }
}

void drawSpace(Ui& ui, HiddenSpace& space, const app::Plane& plane) {
  const Matrix& activations = app::activationsOf(ui.state, ui.state.data.rows->train.x)[space.layer];
  for (const int axis : {0, 1}) {
    space.axes[axis].include(0);
    space.axes[axis].include(1);
    for (int row = 0; row < activations.rows(); ++row) space.axes[axis].include(activations.at(row, space.units[axis]));
    space.axes[axis].settle(2, false);
  }
  drawOutputLine(ui, space);
  for (const app::PlanePoint& point : plane.points) {
    if (point.row.isTest) continue;
    const int row = point.row.row;
    drawPoint(ui, plane, point, space.place(activations.at(row, space.units[0]), activations.at(row, space.units[1])));
  }
  const TextStyle& style = ui.theme.caption;
  const Rect& rect = space.rect;
  for (const double tick : {0, 1}) {
    const Vec at = space.place(tick, tick);
    ui.paint.textIn({at.x, rect.bottom() + 2, 0, 16}, shown(tick), style, Align::Centre);
    ui.paint.textIn({rect.x - 5, at.y, 0, 0}, shown(tick), style, Align::Right);
  }
  const auto name = [&](int axis) { return concat("a", subscript(space.units[axis] + 1)); };
  ui.paint.textIn({rect.x + rect.width * 0.7F, rect.bottom() + 2, 0, 16}, name(0), style.in(ui.theme.ink),
                  Align::Centre);
  ui.paint.textIn({rect.x - 5, rect.y + rect.height * 0.3F, 0, 0}, name(1), style.in(ui.theme.ink), Align::Right);
}

}  // namespace

void hiddenSpaceSection(Ui& ui, Flow& flow) {
  const app::Plane* plane = app::planeOf(ui.state);
  const int count = ui.state.layout.layers.back().fanIn;
  HiddenSpace space{ui.state.document.network.layerCount() - 2};
  constexpr double kMostWork = 2e7;
  if (plane == nullptr || space.layer < 0 || count < 2 ||
      app::forwardWork(ui.state.layout) * ui.state.data.rows->train.rows() > kMostWork)
    return;
  const Control control{"hidden", "Hidden space",
                        "The same rows, placed by what two units of the last hidden layer make of them. The output can "
                        "only draw a straight line here, so learning means moving the rows until one will do."};
  section(ui, flow, control, [&](Rect) {
    Rect room = flow.take(std::min(flow.width - 24, 210.0F), 24);
    room.cutLeft(24);
    space.rect = room.centred(room.height, room.height);
    picture(ui, space.rect, {"hidden.picture", "Hidden space", control.help},
            "the training rows, placed by two hidden activations");
    if (count > 2) chooseUnits(ui, flow, space, count);
    if (ui.inSight(space.rect.inset(-20))) drawSpace(ui, space, *plane);
  });
}

}  // namespace thetalab::ui
