#include "support/rig.h"

using namespace thetalab;
using namespace thetalab::app;
using thetalab::testing::Rig;

TEST_CASE("each run of a sweep is the run that the user would get by hand, and the experiment is left alone") {
  Rig rig;
  const Document before = rig.state.document;
  rig.act(TypeSweepValues{Varied::Seed, "3"});
  rig.finish(StartSweep{Varied::Seed, 25});
  CHECK(rig.state.document == before);
  REQUIRE(rig.state.sweep.done == 3);
  const Trial third = rig.state.sweep.trials[2];
  rig.act(Reseed{before.seed + 2});
  rig.call("train", {{"until", {{"epochs", 25}}}});
  CHECK(rig.state.document.weights.copy() == third.document.weights.copy());
}

TEST_CASE("a sweep of widths shows that XOR needs a hidden layer") {
  Rig rig;
  rig.act(TypeSweepValues{Varied::Width, "4; 0"});
  rig.finish(StartSweep{Varied::Width, 2000});
  CHECK(describe(rig.state.sweep.trials[0].document.network) == "2-1");
  CHECK(rig.state.sweep.trials[0].evaluation->train.accuracy < 1.0);
  CHECK(
      findingOf(rig.state.sweep).starts_with("Best: width 4, with 100.0% on the training rows. With no hidden layer"));
}

TEST_CASE("a sweep refuses unclear values, and stops when the data change") {
  Rig rig;
  rig.act(TypeSweepValues{Varied::Lambda, "0,01 0,1"});
  rig.act(StartSweep{Varied::Lambda, 5});
  CHECK(rig.state.notice.text.contains("points for decimals"));
  rig.act(StartSweep{Varied::Seed, 5});
  rig.tick();
  rig.finish(OpenSource{"circle"});
  CHECK_FALSE(rig.state.sweep.isRunning());
  CHECK(rig.state.sweep.done < 20);
}

TEST_CASE("pinned runs are told apart by what differs") {
  Rig rig;
  const Document first = rig.state.document;
  Document second = first;
  second.training.rate = 0.5;
  const Document* both[] = {&first, &second};
  CHECK(distinguish(second, both) == "2-3-1, rate 0.5");
}
