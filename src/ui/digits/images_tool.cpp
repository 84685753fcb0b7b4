// Weights, filters, feature maps and evidence, as pictures.
#include <limits>

#include "app/digit_evidence.h"
#include "app/naming.h"
#include "ui/panels/panels.h"
#include "ui/plots/tiles.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

/// Stands for the evidence where a layer's index is asked for.
constexpr int kEvidence = -1;
constexpr float kGap = 8;
constexpr float kLeastTile = 40;
constexpr float kLargestTile = 128;
constexpr float kCaption = 16;
/// The multiply-adds of the forward passes that the evidence may take in one frame.
constexpr double kEvidenceWork = 2e5;

/// Equal cells, as large as lets them all be seen at once.
class Grid {
 public:
  /// A cell is `aspect` tiles wide, and `foot` pixels taller than a tile.
  Grid(const Flow& flow, float height, int count, float aspect, float foot) : origin_{flow.x, flow.y} {
    float tile = kLeastTile;
    float bestScore = 0;
    for (int lines = 1; lines * kLeastTile < height; ++lines) {
      const int columns = (count + lines - 1) / lines;
      const float fitting =
          std::min({((flow.width + kGap) / columns - kGap) / aspect, height / lines - kGap - foot, kLargestTile});
      const float score = fitting * std::pow(0.87F, static_cast<float>(lines));  // a line must earn its place
      if (fitting < kLeastTile || score <= bestScore) continue;
      bestScore = score;
      tile = std::floor(fitting);
    }
    cell_ = {std::floor(tile * aspect), tile + foot};
    columns_ = std::max(1, static_cast<int>((flow.width + kGap) / (cell_.x + kGap)));
    lines_ = (count + columns_ - 1) / columns_;
    if (bestScore > 0) columns_ = (count + lines_ - 1) / lines_;
  }

  float height() const { return lines_ * (cell_.y + kGap); }
  Rect cell(int index) const {
    const int line = index / columns_;
    return {origin_.x + index % columns_ * (cell_.x + kGap), origin_.y + line * (cell_.y + kGap), cell_.x, cell_.y};
  }

 private:
  Vec origin_;
  Vec cell_;
  int columns_ = 1;
  int lines_ = 1;
};

/// Layers that make images, and a dense layer that looks straight at one.
std::vector<int> viewsOf(const app::State& state) {
  std::vector<int> views;
  bool seesPixels = true;
  for (int layer = 0; layer < state.document.network.layerCount(); ++layer) {
    const Layer& described = state.document.network.layers[layer];
    if (described.kind != LayerKind::Dropout && (described.kind != LayerKind::Dense || seesPixels)) {
      views.push_back(layer);
    }
    seesPixels = seesPixels && !described.hasParameters();
  }
  if (state.document.network.output().units > 1) views.push_back(kEvidence);
  return views;
}

const char* explanationOf(const Architecture& network, int view) {
  if (view == kEvidence) return "The ink that counts for and against each of the likeliest answers.";
  if (view + 1 == network.layerCount()) return "Each classifier's weights: where ink counts for its class, or against.";
  switch (network.layers[view].kind) {
    case LayerKind::Conv:
      return view == 0 ? "Each filter, and beside it where it responds in the example."
                       : "Each filter, averaged over its input maps, and where it responds.";
    case LayerKind::Pool:
      return "The same maps, keeping the strongest response in each window.";
    default:
      return "Each unit's weights, laid out like the image. The bar is its activation.";
  }
}

void drawActivation(Ui& ui, Rect foot, const Trace& trace, int layer, int unit, double largest) {
  Rect track = foot.withHeight(3);
  const double share = trace.layers[layer].a.at(0, unit) / largest;
  ui.paint.fill(track, ui.theme.hairline);
  ui.paint.fill(track.cutLeft(track.width * static_cast<float>(std::abs(share))),
                share < 0 ? ui.theme.negative : ui.theme.accent);
}

void drawLayer(Ui& ui, Flow& flow, float height, int layer) {
  const app::State& state = ui.state;
  const LayerKind kind = state.document.network.layers[layer].kind;
  const Shape& output = state.layout.layers[layer].output;
  const bool isOutput = layer + 1 == state.document.network.layerCount();
  const bool isDense = kind == LayerKind::Dense;
  const float foot = isOutput ? kCaption : (isDense ? 7 : 0);
  const Grid grid(flow, height, output.channels, kind == LayerKind::Conv ? 1.55F : 1, foot);
  const Trace* trace = app::traceOfExample(state);
  const SharedArray<double> activations = trace != nullptr ? trace->layers[layer].a.doubles() : SharedArray<double>();
  double largest = 1;
  for (const double activation : activations) largest = std::max(largest, std::abs(activation));
  for (int unit = 0; unit < output.channels; ++unit) {
    Rect cell = grid.cell(unit);
    if (!ui.inSight(cell.inset(0, -cell.height))) continue;
    const Rect under = cell.cutBottom(foot);
    const Control control{concat("images.unit.", unit + 1), concat("Picture of ", app::unitName(state, layer, unit)),
                          explanationOf(state.document.network, layer)};
    const Response response = ui.add(control, {.role = "button", .rect = cell});
    if (response.clicked) ui.emit(app::SelectPart{app::Part::unit(layer, unit)});
    if (response.hovered || state.selection.part == app::Part::unit(layer, unit)) {
      ui.paint.outline(cell.inset(-3), {ui.theme.accent, 2}, 6);
    }
    if (isDense) {
      drawUnitWeights(ui, cell, layer, unit);
      if (trace != nullptr && !isOutput) drawActivation(ui, under, *trace, layer, unit, largest);
      if (!isOutput) continue;
      const std::string name = output.channels > 1 ? app::className(state.document, unit) : "output";
      ui.paint.textIn(under, shortened(name, ui.theme.strong, under.width), ui.theme.strong, Align::Centre);
      continue;
    }
    const Rect map = cell.cutRight(cell.height, 2);
    if (kind == LayerKind::Conv) drawUnitWeights(ui, cell.withHeight(cell.width), layer, unit);
    ui.paint.fill(map, ui.theme.wash, 3);
    if (trace != nullptr) drawChannel(ui, map, activations.span(), output, unit);
  }
  flow.skip(grid.height());
}

struct Evidence {
  int output = 0;
  double value = 0;
  Matrix pixels;
};

/// For the largest outputs: as many as there is time for, and never fewer than two.
const std::vector<Evidence>& evidenceOf(const app::State& state, const Matrix& inputs) {
  static Memo<std::vector<Evidence>, Matrix, Weights, Architecture> memo;
  return memo.get(inputs, state.document.weights, state.document.network, [&] {
    std::vector<double> outputs = app::predictorOf(state).predict(inputs).row(0);
    const double count = std::clamp(kEvidenceWork / app::forwardWork(state.layout), 2.0, 5.0);
    std::vector<Evidence> all(std::min(outputs.size(), static_cast<std::size_t>(count)));
    for (Evidence& evidence : all) {
      const int output = classOf(Task::Classes, outputs);
      evidence = {output, std::exchange(outputs[output], std::numeric_limits<double>::lowest()),
                  app::evidenceFor(state.document, inputs, output)};
    }
    return all;
  });
}

void drawEvidence(Ui& ui, Flow& flow, float height) {
  const std::optional<Split> example = app::exampleOf(ui.state);
  if (!example) return emptyState(ui, flow.take(height), "Draw a digit, or wait for the data to load.");
  const Shape image = *app::imageOf(ui.state.document);
  const std::vector<Evidence>& all = evidenceOf(ui.state, example->x);
  const Grid grid(flow, height, static_cast<int>(all.size()) + 1, 1, kCaption + 2);
  Rect cell = grid.cell(0);
  label(ui, cell.cutBottom(kCaption, 2), "example", ui.theme.caption, Align::Centre);
  drawImage(ui, cell, example->x.row(0), image);
  for (int rank = 1; rank <= std::ssize(all); ++rank) {
    const Evidence& evidence = all[rank - 1];
    const std::string name = app::className(ui.state.document, evidence.output);
    cell = grid.cell(rank);
    label(ui, cell.cutBottom(kCaption, 2), concat(name, ": ", shownFixed(evidence.value, 2)),
          rank == 1 ? ui.theme.strong : ui.theme.caption, Align::Centre);
    picture(ui, cell,
            {concat("images.evidence.", rank), concat("Evidence for ", name),
             "Blue ink counts for this answer and orange ink against it: each pixel times its gradient."},
            "");
    drawChannel(ui, cell, evidence.pixels.doubles().span(), image, 0);
  }
  flow.skip(grid.height());
}

}  // namespace

bool hasImages(const app::State& state) { return app::imageOf(state.document).has_value(); }

void imagesTool(Ui& ui, Rect rect) {
  const Architecture& network = ui.state.document.network;
  const std::vector<int> views = viewsOf(ui.state);
  std::vector<std::string> titles(views.size());
  std::ranges::transform(views, titles.begin(),
                         [&](int view) { return view == kEvidence ? "Evidence" : app::layerName(network, view); });
  const Control control{"images.view", "Pictures of", "A layer's weights and maps, or the pixels behind the answer."};
  const int current = std::min<int>(ui.state.view.choice(control.id), views.size() - 1);
  Flow head = Flow::from(rect.inset(ui.theme.margin, 6));
  Rect line = head.take(ui.theme.compactControl, 2);
  if (const auto chosen = select(ui, line.cutLeft(108, 12), control, titles, current)) {
    ui.emit(app::Choose{control.id, *chosen});
  }
  const char* explanation = explanationOf(network, views[current]);
  signLegend(ui, line.cutRight(std::min(line.width, 90.0F), 12), "−", "+");
  if (textWidth(explanation, ui.theme.caption) <= line.width) {
    label(ui, line, explanation, ui.theme.caption);
  } else {
    head.skip(4);
    note(ui, head, explanation);
    head.skip(-8);
  }
  rect.cutTop(head.y - rect.y);
  scrollArea(ui, rect, {"images.area", "Pictures"}, [&](Flow& flow) {
    if (views[current] == kEvidence) return drawEvidence(ui, flow, rect.height - 10);
    drawLayer(ui, flow, rect.height - 10, views[current]);
  });
}

}  // namespace thetalab::ui
