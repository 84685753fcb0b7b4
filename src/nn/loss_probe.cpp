#include "nn/loss_probe.h"

#include <utility>

#include "nn/forward.h"
#include "nn/loss.h"

namespace thetalab {

LossProbe::LossProbe(const Architecture& network, const Weights& weights, Split rows)
    : layout_(layoutOf(network)),
      plan_(network, simd::kLanes<double>),
      parameters_(plan_),
      rows_(std::move(rows)),
      space_(plan_, std::min(rows_.rows(), plan_.blockLimit()), Purpose::Predict) {
  parameters_.load(plan_, weights.span());
}

std::optional<LossProbe::Reading> LossProbe::read(int index, double change, Budget& budget) {
  const ParameterPlace place = layout_.placeOf(index);
  const Stage& stage = plan_.stages[place.layer];
  const int row = place.isBias() ? stage.paddedDepth : stage.in.placeOf(place.from);
  double& parameter = parameters_.values[stage.offset + row * stage.stride + place.unit];
  const double original = std::exchange(parameter, parameter + change);
  const RowRange all{nullptr, 0, rows_.rows()};
  for (; nextBlock_ * space_.rows < all.count && !budget.isSpent(); ++nextBlock_) {
    const RowRange rows = all.part(nextBlock_ * space_.rows, space_.rows);
    loadRows(rows_.x, rows, plan_.plane(0), space_.a[0]);
    loadRows(rows_.y, rows, plan_.output().out, space_.targets);
    forwardFinite(plan_, parameters_, space_, rows.count);
    for (int i = 0; i < rows.count; ++i) sum_.loss += rowLoss(plan_, space_, i);
    noteBranches(rows.count);
    budget.spend(plan_.rowWork * rows.count);
  }
  parameter = original;
  if (nextBlock_ * space_.rows < all.count) return std::nullopt;
  nextBlock_ = 0;
  sum_.loss /= all.count;
  return std::exchange(sum_, {});
}

void LossProbe::noteBranches(int rows) {
  for (int i = 0; i < plan_.stageCount(); ++i) {
    const Stage& stage = plan_.stages[i];
    const bool bends = stage.layer.activation == Activation::Relu || stage.layer.activation == Activation::LeakyRelu;
    for (int row = 0; row < rows; ++row) {
      const double* out = space_.a[i + 1][row];
      if (stage.layer.kind == LayerKind::Pool) noteWinners(stage, space_.a[i][row], out);
      for (int k = 0; bends && k < stage.out.width; ++k) note(out[k] > 0);
    }
  }
}

void LossProbe::noteWinners(const Stage& stage, const double* image, const double* pooled) {
  const Window& w = stage.window;
  for (int y = 0; y < w.down * w.size; ++y) {
    for (int x = 0; x < w.across * w.size; ++x) {
      const double* pixel = image + (y * w.width + x) * w.pitch;
      const double* largest = pooled + (y / w.size * w.across + x / w.size) * w.pitch;
      for (int c = 0; c < w.pitch; ++c) note(pixel[c] == largest[c]);
    }
  }
}

}  // namespace thetalab
