#include "app/network_edits.h"
#include "document/edits.h"
#include "support/rig.h"

using namespace thetalab;
using namespace thetalab::app;
using thetalab::testing::Rig;

namespace {

void stopAfter(Rig& rig, int epochs) {
  rig.act(Edit{"Stop", [epochs](Document& document) { document.training.stop = {.epochs = epochs}; }});
}

}  // namespace

TEST_CASE("the Train button, paced and paused, gives the same bits as one call of train") {
  Rig scripted;
  scripted.act(OpenSource{"spiral"});
  CHECK(scripted.call("train", {{"until", {{"epochs", 12}}}})["stopped"] == "done");

  Rig pressed;
  pressed.act(OpenSource{"spiral"});
  stopAfter(pressed, 12);
  int pauses = 0;
  for (; pressed.state.run.record.progress.epochs < 12; ++pauses) {
    pressed.act(Train{});
    pressed.tick();
    pressed.tick();
    pressed.finish(Pause{});
    CHECK_FALSE(pressed.state.run.spell);
  }
  CHECK(pauses > 1);
  CHECK(pressed.state.run.record.progress.epochs == 12);
  CHECK(pressed.state.document.weights.copy() == scripted.state.document.weights.copy());
}

TEST_CASE("training drops the evaluation that it would outdate, and its own weights are then evaluated") {
  Rig rig;
  rig.finish(OpenSource{"spiral"});
  rig.act(Edit{"Widen", [](Document& document) {
                 document.network.layers[0].units = 2000;
                 redrawWeights(document);
               }});
  REQUIRE(rig.state.results.inquiry);
  rig.act(Step{});
  CHECK_FALSE(rig.state.results.inquiry);
  rig.finish(Gesture{});
  const Document& document = rig.state.document;
  CHECK(rig.state.run.record.progress.steps == 1);
  CHECK(rig.state.results.evaluation.value().cost ==
        evaluate(document.network, document.weights, rig.state.data.rows.value(), document.training).cost);
}

TEST_CASE("a run is one undo step, which takes its curve along") {
  Rig rig;
  stopAfter(rig, 40);
  const Document before = rig.state.document;
  rig.finish(Train{});
  const Document after = rig.state.document;
  rig.act(Undo{});
  CHECK(rig.state.document == before);
  CHECK(rig.state.run.record.curve.empty());
  rig.act(Redo{});
  CHECK(rig.state.document == after);
  CHECK(rig.state.run.record.progress.epochs == 40);
}

TEST_CASE("quick presses of Step each count") {
  Rig rig;
  for (int press = 0; press < 4; ++press) rig.act(Step{});
  rig.finish(Step{});
  CHECK(rig.state.run.record.progress.steps == 5);
}

TEST_CASE("a weight typed during training is not overwritten by a snapshot from before") {
  Rig rig;
  rig.act(Edit{"Rate", [](Document& document) { document.training.rate = 0; }});
  stopAfter(rig, 30);
  rig.act(Train{});
  rig.tick();
  rig.finish(SetWeight{{0, 0}, 7});
  CHECK(rig.state.document.weights[rig.state.layout.layers[0].biasIndex(0)] == 7);
  CHECK(rig.state.run.record.progress.epochs == 30);
}

TEST_CASE("scrubbing back and training on retraces plain descent") {
  Rig rig;
  stopAfter(rig, 20);
  rig.finish(Train{});
  const std::vector<double> atTwenty = rig.state.document.weights.copy();
  rig.act(Scrub{rig.state.run.record.nearestCheckpoint(8)});
  CHECK(rig.state.run.record.progress.epochs == 8);
  rig.call("train", {{"until", {{"epochs", 12}}}});
  CHECK(rig.state.document.weights.copy() == atTwenty);
  CHECK(std::ranges::is_sorted(rig.state.run.record.curve, {}, &engine::CurvePoint::epochs));
}

TEST_CASE("when the worker dies, the weights stay and training can go on") {
  Rig rig;
  stopAfter(rig, 50);
  rig.act(Train{});
  for (int slice = 0; slice < 4; ++slice) rig.tick();
  const Weights reached = rig.state.document.weights;
  rig.crashWorker();
  CHECK(rig.state.notice.text.contains("Your weights are safe"));
  CHECK(rig.state.document.weights == reached);
  CHECK(rig.call("train", {{"until", {{"steps", 3}}}})["steps"] == 3);
}

TEST_CASE("a refused call changes nothing") {
  Rig rig;
  const Document before = rig.state.document;
  CHECK_REFUSED(rig.call("open", {{"source", "nonsense"}}), "nonsense");
  CHECK_REFUSED(rig.call("set", {{"part", {{"training", {{"rate", -1}}}}}}), "learning rate must be at least 0");
  CHECK_REFUSED(rig.call("train"), "{epochs}, {steps} or {seconds}");
  CHECK_REFUSED(rig.call("predict", {{"rows", {{1, 2, 3}}}}), "needs 2 inputs, but these have 3");
  CHECK(rig.state.document == before);
  CHECK(rig.state.history.undo.empty());
}
