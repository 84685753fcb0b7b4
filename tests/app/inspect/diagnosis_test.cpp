#include "app/network_edits.h"
#include "bench.h"

using namespace thetalab;
using testing::InspectionBench;

namespace {

std::string findings(const InspectionBench& bench) {
  std::vector<std::string> ids;
  ids.reserve(bench.state.inspection.diagnoses.size());
  for (const app::Diagnosis& diagnosis : bench.state.inspection.diagnoses) ids.push_back(diagnosis.id);
  return joined(ids, " ");
}

}  // namespace

TEST_CASE("each instructive failure gets its diagnosis") {
  constexpr Name kCases[] = {{"zero-start", "identical"},
                             {"linear-stack", "linear"},
                             {"dead-relus", "dead"},
                             {"saturation", "saturated"},
                             {"diverging-rate", "diverged"}};
  for (const auto& [preset, id] : kCases) {
    InspectionBench bench(preset);
    bench.train(id == "diverged" ? 500 : 10);
    CHECK(findings(bench) == id);
  }
}

TEST_CASE("noise learned by heart is overfitting") {
  Document document = openPreset("two-clusters");
  PointSet points = std::get<PointSet>(document.data);
  points.pattern = PointPattern::Spiral;
  points.noise = 50;
  points.trainPercent = 10;
  replaceData(document, points);
  insertLayer(document, 0, Layer::dense(24, Activation::Tanh));
  document.training.optimizer = Optimizer::Lbfgs;
  InspectionBench bench(document);
  bench.train(500);
  CHECK(findings(bench) == "overfitting");
}

TEST_CASE("healthy presets open without a diagnosis") {
  const std::string failures = std::ranges::find(presets(), "zero-start", &Preset::id)->group;
  for (const Preset& preset : presets()) {
    if (preset.group == failures) continue;
    CAPTURE(preset.id);
    CHECK(findings(InspectionBench(preset.id)) == "");
  }
}

TEST_CASE("neither a gate in mid-wiring nor a network that has learned is nagged") {
  InspectionBench gate("xnor");
  for (int from = -1; from < 2; ++from) {
    for (const int unit : {0, 1}) gate.act(app::SetWeight{{0, unit, from}, 20});
  }
  CHECK(findings(gate) == "");
  InspectionBench learned("learn-xor");
  learned.train(20'000);
  CHECK(findings(learned) == "");
}
