#include "app/run_record.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace thetalab::app {
namespace {

constexpr std::size_t kMostCurvePoints = 600;
constexpr std::size_t kMostCheckpoints = 64;
constexpr std::size_t kCheckpointBytes = 8'000'000;

/// Drops the items whose neighbours are closest, never the first or last. Closeness is measured on √epochs, which
/// keeps the early part of a run in more detail without emptying the late part.
template <class Item, class Epochs>
void thin(std::vector<Item>& items, std::size_t most, Epochs epochsOf) {
  while (items.size() > most) {
    const auto gapAround = [&](std::size_t i) {
      return std::sqrt(epochsOf(items[i + 1])) - std::sqrt(epochsOf(items[i - 1]));
    };
    std::size_t closest = 1;
    for (std::size_t i = 2; i + 1 < items.size(); ++i) {
      if (gapAround(i) < gapAround(closest)) closest = i;
    }
    items.erase(items.begin() + closest);
  }
}

}  // namespace

Checkpoint RunRecord::checkpoint(int index) const {
  return index <= 0 || checkpoints.empty() ? Checkpoint{{}, start}
                                           : checkpoints[std::min<int>(index, checkpoints.size()) - 1];
}

int RunRecord::nearestCheckpoint(double epochs) const {
  const auto distance = [&](int index) { return std::abs(checkpoint(index).progress.epochs - epochs); };
  return std::ranges::min(std::views::iota(0, static_cast<int>(checkpoints.size()) + 1), {}, distance);
}

void RunRecord::add(const engine::Snapshot& snapshot) {
  progress = snapshot.progress;
  if (!snapshot.curve.empty()) {
    std::vector<engine::CurvePoint> points = curve.copy();
    points.insert(points.end(), snapshot.curve.begin(), snapshot.curve.end());
    thin(points, kMostCurvePoints, [](const engine::CurvePoint& point) { return point.epochs; });
    curve = std::move(points);
  }
  checkpoints.push_back({progress, snapshot.weights});
  const std::size_t affordable = kCheckpointBytes / (snapshot.weights.size() * sizeof(double));
  thin(checkpoints, std::clamp<std::size_t>(affordable, 2, kMostCheckpoints),
       [](const Checkpoint& checkpoint) { return checkpoint.progress.epochs; });
}

void RunRecord::cutAt(const engine::Progress& point) {
  progress = point;
  const auto* end = std::ranges::upper_bound(curve, point.epochs, {}, &engine::CurvePoint::epochs);
  curve = curve.slice(0, end - curve.begin());
  std::erase_if(checkpoints, [&](const Checkpoint& checkpoint) { return checkpoint.progress.steps > point.steps; });
}

}  // namespace thetalab::app
