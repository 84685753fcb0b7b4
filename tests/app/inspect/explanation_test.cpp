#include "app/inspect/explanation.h"

#include "app/inspect/check_verdict.h"
#include "app/network_edits.h"
#include "base/rng.h"
#include "bench.h"

using namespace thetalab;
using namespace thetalab::app;
using testing::InspectionBench;

namespace {

double sumOf(const std::vector<Term>& terms) {
  double sum = 0;
  for (const Term& term : terms) sum += term.left * term.right;
  return sum;
}

double resultOf(const Formula& formula) {
  const auto found = std::ranges::find(formula.phrases, Phrase::Kind::Result, &Phrase::kind);
  REQUIRE_MESSAGE(found != formula.phrases.end(), formula.phrases.back().pattern);
  return found->values[0];
}

Matrix randomRows(Rng& rng, int rows, int columns) {
  std::vector<double> values(rows * columns);
  for (double& value : values) value = rng.below(2000) / 1000.0 - 1 + 1e-5 * rng.below(100);
  return {rows, columns, std::move(values)};
}

Document imageNetwork(const std::vector<Layer>& layers) {
  Rng rng(5);
  Document document;
  document.network = {{7, 6, 2}, layers, Loss::Squared};
  const Split rows{randomRows(rng, 5, 84), randomRows(rng, 5, 2)};
  document.data = GivenRows{rows, {rows.x.slice(0, 0), rows.y.slice(0, 0)}, document.network.input};
  document.weights = randomRows(rng, 1, layoutOf(document.network).count).doubles();
  return document;
}

void select(InspectionBench& bench, const ParameterPlace& place) {
  bench.act(ShowTool{"inspect"});
  bench.act(SelectPart{Part::parameter(place)});
}

void checkStepIsForeseen(InspectionBench& bench) {
  const auto* foreseen = bench.state.inspection.step.answer<engine::Snapshot>();
  REQUIRE(foreseen != nullptr);
  const std::vector<double> weights = foreseen->weights.copy();
  const ParameterPlace place = bench.state.selection.part->place;
  const double shown = resultOf(explainParameter(bench.state, place)[2]);
  CHECK(weights != bench.state.document.weights.copy());
  bench.act(Step{});
  CHECK(weights == bench.state.document.weights.copy());
  CHECK(shown == bench.state.document.weights[bench.state.layout.indexOf(place)]);
}

}  // namespace

TEST_CASE("a weight's formulas give the numbers worked by hand, with the λ term") {
  Document document = openPreset("backprop-homework");
  document.training.lambda = 0.3;
  InspectionBench bench(document);
  select(bench, {0, 1, 1});
  const auto sigmoid = [](double z) { return 1 / (1 + std::exp(-z)); };
  const double hidden = sigmoid(-0.15);
  const double output = sigmoid(0.2 + 0.5 * sigmoid(0.4) - 0.6 * hidden);
  const double delta = -0.6 * (output - 1) * hidden * (1 - hidden);
  const auto unit = explainUnit(bench.state, inspectedSpot(bench.state));
  CHECK_NEAR(resultOf(unit[0]), -0.15, 1e-15);
  CHECK_NEAR(resultOf(unit[1]), hidden, 1e-15);
  CHECK_NEAR(resultOf(unit[2]), delta, 1e-15);
  const auto weight = explainParameter(bench.state, {0, 1, 1});
  const double gradient = 0.5 * delta + 0.3 * 0.3;
  CHECK_NEAR(resultOf(weight[0]), 0.5 * delta, 1e-15);
  CHECK_NEAR(weight[0].phrases.back().values.at(0), 0.5 * delta, 1e-9);
  CHECK_NEAR(resultOf(weight[1]), gradient, 1e-15);
  CHECK_NEAR(weight[1].phrases.back().values.at(0), gradient, 1e-9);
  CHECK_NEAR(resultOf(weight[2]), 0.3 - 0.5 * gradient, 1e-15);
  CHECK_NEAR(resultOf(explainParameter(bench.state, {0, 1})[1]), delta, 1e-15);
}

TEST_CASE("the terms of every unit and parameter add up to what back-propagation gives") {
  using enum Activation;
  const std::vector<Layer> stacks[] = {
      {Layer::conv(3, 3, Relu, 1, 1), Layer::pool(2), Layer::conv(2, 2, Tanh), Layer::dense(2, Sigmoid)},
      {Layer::conv(2, 2, LeakyRelu), Layer::conv(3, 3, Sigmoid, 2, 2), Layer::dropout(0.5), Layer::dense(3, Linear),
       Layer::dense(2, Tanh)},
      {Layer::pool(2), Layer::conv(2, 1, Relu), Layer::dropout(0.1), Layer::pool(2), Layer::dense(2, Linear)}};
  for (const std::vector<Layer>& layers : stacks) {
    InspectionBench bench(imageNetwork(layers));
    const State& state = bench.state;
    const Weights& weights = state.document.weights;
    const Trace trace = *traceOfExample(state);
    const UnitTerms terms(state.document.network, state.layout, weights, exampleOf(state)->x, trace);
    for (int layer = 0; layer + 1 < std::ssize(layers); ++layer) {
      const LayerLayout& placed = state.layout.layers[layer];
      const Shape& shape = placed.output;
      for (int i = 0; i < shape.size(); ++i) {
        CAPTURE(layer);
        const Spot spot{layer, i % shape.channels, i / shape.channels / shape.width, i / shape.channels % shape.width};
        const double a = trace.layers[layer].a.at(0, i);
        CHECK_NEAR(sumOf(terms.outgoing(spot)) * slopeOf(layers[layer].activation, a),
                   trace.layers[layer].delta.at(0, i), 1e-12);
        if (layers[layer].kind == LayerKind::Pool)
          CHECK(std::ranges::max(terms.incoming(spot), {}, &Term::right).right == a);
        if (placed.count() == 0) continue;
        CHECK_NEAR(sumOf(terms.incoming(spot)) + weights[placed.biasIndex(spot.channel)],
                   trace.layers[layer].z.at(0, i), 1e-12);
      }
      bench.act(SelectPart{Part::unit(layer, 1)});
      CHECK(explainUnit(state, inspectedSpot(state)).size() == (placed.count() > 0 ? 3 : 2));
    }
    for (int i = 0; i < state.layout.count; ++i) {
      CHECK_NEAR(sumOf(terms.gradient(state.layout.placeOf(i))), trace.lossGradient[i], 1e-12);
    }
  }
}

TEST_CASE("a long sum shows its selected and largest terms, and the rest makes up the total") {
  InspectionBench bench(imageNetwork({Layer::dense(2, Activation::Tanh)}));
  select(bench, {0, 1, 40});
  const Formula sum = explainUnit(bench.state, inspectedSpot(bench.state))[0];
  double total = 0;
  for (const Phrase& phrase : std::span(sum.phrases).subspan(1, sum.phrases.size() - 2)) {
    total += phrase.values[0] * (phrase.values.size() == 2 ? phrase.values[1] : 1);
  }
  CHECK_NEAR(total, resultOf(sum), 1e-12);
  CHECK(sum.phrases[2].kind == Phrase::Kind::Selected);
  CHECK(sum.phrases[2].caption == "r4 c3 ch1");
  CHECK(sum.phrases[6].caption == "80 more");
}

TEST_CASE("the coming update is what Step does, to the bit, through training, edits and undo") {
  for (int optimizer = 0; optimizer < std::ssize(namesOf(Optimizer{})); ++optimizer) {
    for (const int batch : {0, 1, 2}) {
      CAPTURE(optimizer);
      CAPTURE(batch);
      Document document =
          imageNetwork({Layer::dense(3, Activation::Tanh), Layer::dropout(0.2), Layer::dense(2, Activation::Linear)});
      document.training = {static_cast<Optimizer>(optimizer), 0.01, 0.5, batch, 0.1};
      document.training.precision = batch == 1 ? Precision::Single : Precision::Double;
      InspectionBench bench(document);
      select(bench, {2, 0, 1});
      checkStepIsForeseen(bench);
      checkStepIsForeseen(bench);
      bench.train(2);
      checkStepIsForeseen(bench);
      bench.act(Edit{"Rate", [](Document& edited) { edited.training.rate = 0.02; }});
      checkStepIsForeseen(bench);
      bench.act(SetWeight{{0, 0, 0}, 0.5});
      checkStepIsForeseen(bench);
      bench.act(Edit{"Batch", [](Document& edited) { edited.training.batch = 0; }});
      checkStepIsForeseen(bench);
      checkStepIsForeseen(bench);
      bench.act(Undo{});
      checkStepIsForeseen(bench);
      checkStepIsForeseen(bench);
    }
  }
}

TEST_CASE("a run that cannot be repeated gives no update, and says so") {
  Document document = openPreset("learn-xor");
  document.training.optimizer = Optimizer::Adam;
  InspectionBench bench(document);
  bench.train(3);
  SUBCASE("too long") { bench.state.run.record.progress.seconds = 60; }
  SUBCASE("ends elsewhere") { ++bench.state.run.record.progress.steps; }
  select(bench, {0, 0, 0});
  CHECK(explainParameter(bench.state, {0, 0, 0})[2].phrases.back().pattern.starts_with("cannot be foreseen"));
}

TEST_CASE("Inspect comes forward for a selection, and gives the curve back") {
  InspectionBench bench("learn-xor");
  bench.act(SelectPart{Part::layer(0)});
  CHECK(bench.state.view.tool == "curve");
  bench.act(SelectPart{Part::unit(0, 1)});
  CHECK(bench.state.view.tool == "inspect");
  bench.act(Step{});
  CHECK(bench.state.view.tool == "inspect");
  bench.train(20);
  CHECK(bench.state.view.tool == "curve");
  bench.act(ShowTool{"check"});
  bench.act(SelectPart{Part::unit(0, 0)});
  CHECK(bench.state.view.tool == "check");
}

TEST_CASE("the check passes, catches each planted mistake, and is dropped by an edit") {
  InspectionBench bench("gradient-check");
  bench.act(ShowTool{"check"});
  const auto judged = [&](int mistake) {
    bench.act(Choose{"check.mistake", mistake});
    return judgeCheck(*bench.state.inspection.check.answer<GradientCheck>(), static_cast<Mistake>(mistake),
                      bench.state.document.training);
  };
  CHECK(judged(0).text == doctest::Contains("below the pass mark"));
  for (int mistake = 1; mistake < std::ssize(namesOf(Mistake{})); ++mistake) CHECK_FALSE(judged(mistake).passes);
  bench.actAlone(Edit{"λ", [](Document& document) { document.training.lambda = 0; }});
  CHECK_FALSE(bench.state.inspection.check.reply);
  CHECK(judged(1).text == doctest::Contains("unnoticed, as λ is 0"));
}
