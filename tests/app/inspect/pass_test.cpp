#include "app/inspect/pass.h"

#include "app/inspect/comparison.h"
#include "app/inspect/typed_edits.h"
#include "bench.h"

using namespace thetalab;
using namespace thetalab::app;
using testing::InspectionBench;
using Verdict = Comparison::Verdict;

namespace {

std::vector<NumberBlock> blocksAt(const State& state, int stage) {
  return blocksOf(state, stagesOf(state.document.network).at(stage));
}

}  // namespace

TEST_CASE("a typed 2-2-2 homework gives the numbers worked by hand") {
  Document document = openPreset("backprop-homework");
  document.network.loss = Loss::Squared;
  InspectionBench bench(document);
  const State& state = bench.state;
  bench.act(UseOwnExample{"0.05, 0.10", "0.01 0.99", true});
  REQUIRE(state.document.network.output() == Layer::dense(2, Activation::Sigmoid));
  REQUIRE(state.document.network.loss == Loss::Squared);
  const char* thetas[] = {"[.35 .15 .2; .35 .25 .3]", "[.6 .4 .45; .6 .5 .55]"};
  for (const int layer : {0, 1}) {
    bench.act(ReplaceWeights{"Paste",
                             withPasted(state, parameterBlocks(state, state.document.weights)[layer], thetas[layer])});
  }
  const auto sigmoid = [](double z) { return 1 / (1 + std::exp(-z)); };
  const double h[] = {sigmoid(0.3775), sigmoid(0.3925)};
  const double a[] = {sigmoid(0.6 + 0.4 * h[0] + 0.45 * h[1]), sigmoid(0.6 + 0.5 * h[0] + 0.55 * h[1])};
  const double delta[] = {(a[0] - 0.01) * a[0] * (1 - a[0]), (a[1] - 0.99) * a[1] * (1 - a[1])};
  const double hiddenDelta = (0.45 * delta[0] + 0.55 * delta[1]) * h[1] * (1 - h[1]);
  CHECK_NEAR(blocksAt(state, 1)[0].at(0, 1), 0.3925, 1e-15);
  CHECK_NEAR(blocksAt(state, 2)[1].at(0, 1), a[1], 1e-15);
  CHECK_NEAR(blocksAt(state, 3)[1].at(0, 0), (std::pow(a[0] - 0.01, 2) + std::pow(a[1] - 0.99, 2)) / 2, 1e-15);
  CHECK_NEAR(blocksAt(state, 4)[0].at(0, 1), delta[1], 1e-15);
  CHECK_NEAR(blocksAt(state, 5)[0].at(0, 1), hiddenDelta, 1e-15);
  CHECK_NEAR(blocksAt(state, 6)[0].at(1, 1), hiddenDelta * 0.05, 1e-15);
  const double updated = 0.45 - 0.5 * delta[0] * h[1];
  CHECK_NEAR(blocksAt(state, 7)[1].at(0, 2), updated, 1e-15);
  CHECK(stepRepeatsPass(state));
  bench.act(Step{});
  CHECK_NEAR(state.document.weights[state.layout.indexOf({1, 0, 1})], updated, 1e-15);
}

TEST_CASE("a batch's cost and update are those of the engine") {
  InspectionBench bench("gradient-check");
  CHECK_FALSE(stepRepeatsPass(bench.state));
  bench.act(Choose{"steps.scope", 1});
  CHECK(stepRepeatsPass(bench.state));
  CHECK_NEAR(blocksAt(bench.state, 3)[1].at(0, 0), bench.state.results.evaluation->cost, 1e-14);
  const Weights updated = steppedPass(bench.state).updated;
  bench.act(Step{});
  for (std::size_t i = 0; i < updated.size(); ++i) CHECK_NEAR(updated[i], bench.state.document.weights[i], 1e-15);
}

TEST_CASE("the wavefront follows the stage, and goes with the tool") {
  InspectionBench bench("backprop-homework");
  bench.act(ShowTool{"steps"});
  CHECK(bench.state.selection.wavefront == Wavefront{-1, false});
  bench.act(Choose{"steps.stage", 4});
  CHECK(bench.state.selection.wavefront == Wavefront{1, true});
  bench.act(ShowTool{"curve"});
  CHECK_FALSE(bench.state.selection.wavefront);
}

TEST_CASE("a student's numbers are compared at the precision that they typed") {
  InspectionBench bench("backprop-homework");
  // z = (0.4, −0.15) and a = (0.598688, 0.462570).
  const auto compare = [&](const char* text, int stage = 1) {
    return compareNumbers(bench.state, text, blocksAt(bench.state, stage));
  };
  CHECK(compare("").verdict == Verdict::Empty);
  CHECK(compare("0.4 -0.15 0.6 0.46257").message == "All 4 numbers agree.");
  CHECK(compare("z1 = 0.4, z(2) = −0.15\na₁=5.99e-1").message == "Right so far. Next is a₂⁽²⁾.");
  CHECK(compare("0,4 -0,15 0,60 0,46").verdict == Verdict::Agrees);
  CHECK(compare("0.4 -0.15 0.600").message == doctest::Contains("Number 3 differs: a₁⁽²⁾ is 0.59869, not 0.600."));
  CHECK(compare("0.4 -0.15 0.5986").message == doctest::Contains("Only the last digit"));
  CHECK(compare("0.4 0.15").message == doctest::Contains("Only the sign"));
  CHECK(compare("0.4 0.15").column == 1);
  CHECK(compare("0.4 -0.15 0.6 0.46 7").message == doctest::Contains("5 numbers for 4"));
  CHECK(compare("2/5").verdict == Verdict::Unreadable);
  // δ⁽²⁾ = (−0.053433, 0.066347) and x = (1, 0.5).
  CHECK(compare("-0.053 0.066\n-0.053 0.066\n-0.027 0.033", 6).message == "All 6 numbers agree, transposed.");
}

TEST_CASE("an own example is tried without touching the data, and bad ones change nothing") {
  InspectionBench bench("xnor");
  const Document before = bench.state.document;
  bench.act(UseOwnExample{"0.25\n0.75", "0.5"});
  CHECK(steppedRows(bench.state)->rows.x.row(0) == std::vector{0.25, 0.75});
  bench.act(UseOwnExample{"1 2\n3 4\n5 6", "0\n1", true});
  CHECK(bench.state.notice.text == doctest::Contains("inputs for 3 examples, but targets for 2"));
  bench.act(UseOwnExample{"1 2", "", true});
  CHECK(bench.state.notice.text == "Type the targets too.");
  CHECK(bench.state.document == before);
  bench.act(UseOwnExample{"1 2\n3 4\n5 6", "0 1 0.5", true});
  CHECK(bench.state.data.rows->train.y.at(2, 0) == 0.5);
  bench.act(UseOwnExample{"0,0\n0,2\n1,0", "0,5\n1\n0", true});
  CHECK(bench.state.data.rows->train.x.row(1) == std::vector{0.0, 2.0});
  CHECK(bench.state.data.rows->train.y.at(0, 0) == 0.5);
  CHECK(bench.state.document.weights == before.weights);
}

TEST_CASE("pasting respects locked weights") {
  Document document = openPreset("and");
  document.restrictions.locked = {"weight.1.1.bias"};
  InspectionBench bench(document);
  const auto paste = [&](const char* text) {
    const State& state = bench.state;
    bench.act(ReplaceWeights{"Paste", withPasted(state, parameterBlocks(state, state.document.weights)[0], text)});
    return state.document.weights.copy();
  };
  CHECK(paste("-10 20 20") == std::vector{20.0, 20.0, -30.0});
  CHECK(bench.state.notice.text == doctest::Contains("locked the bias of output"));
  CHECK(paste("-30 1 2") == std::vector{1.0, 2.0, -30.0});
}
