#include "engine/rig.h"
#include "engine/thread_crew.h"

using namespace thetalab;
using namespace thetalab::engine;
using namespace thetalab::testing;

namespace {

struct Scenario {
  Dataset data;
  Job job;
  std::int64_t steps;
};

/// Between them: several blocks, shares and chunks, both ways of summing, dropout, augmentation and line searches.
std::vector<Scenario> scenarios() {
  Rng rng(1);
  const Dataset images = datasetOf(randomMatrix(rng, 1100, 144, 0.7), randomClasses(rng, 1100, 3));
  const Architecture convolution{
      {12, 12, 1},
      {Layer::conv(6, 3, Activation::Relu), Layer::pool(2), Layer::dropout(0.2), Layer::dense(3, Activation::Softmax)}};
  const Architecture wide = denseNetwork({144, 240, 3}, Activation::Relu);
  return {{images,
           jobOf(convolution,
                 {.optimizer = Optimizer::Adam, .rate = 0.01, .decay = 0.5, .batch = 50, .augment = {1, 10, 0.1}}),
           25},
          {images, jobOf(wide, {Optimizer::Momentum, 0.01, 0, 600, 1}), 3},
          {images, jobOf(denseNetwork({144, 20, 3}), {Optimizer::ConjugateGradient}), 3},
          {images, jobOf(denseNetwork({144, 3}), {.optimizer = Optimizer::Lbfgs, .precision = Precision::Double}), 6}};
}

/// Runs tasks last first, as three threads in turn.
class BackwardsCrew final : public Crew {
 public:
  int size() const override { return 3; }
  void run(int first, int end, Task task, void* context) override {
    for (int i = end - 1; i >= first; --i) task(context, i, ++tasks % 3);
  }

  int tasks = 0;
};

}  // namespace

TEST_CASE("pausing, even within a step, changes no bit") {
  for (const auto& [data, job, steps] : scenarios()) {
    Rig rig(data, ticking<5000>);
    Job next = job;
    Snapshot last;
    int pauses = 0;
    for (; last.stopped != Stop::Done; ++pauses) {
      rig.send(1, Train{1, next, {.steps = steps - last.progress.steps}});
      std::vector<Reply> replies = rig.work(1 + pauses % 2);
      rig.send(1, Pause{});
      std::ranges::move(rig.work(), std::back_inserter(replies));
      last = std::get<Snapshot>(replies.back().body);
      next.weights = pauses % 2 == 0 ? last.weights : Weights();
    }
    CHECK(pauses > 2);
    CHECK(last.weights.copy() == trained(data, job, {.steps = steps}).last.weights.copy());
    CHECK(last.weights.copy() != job.weights.copy());
  }
}

TEST_CASE("threads change no bit") {
  for (const auto& [data, job, steps] : scenarios()) {
    const TrialResult alone = trained(data, job, {.steps = steps});
    const auto checkWith = [&](Crew& crew) {
      const TrialResult helped = trained(data, job, {.steps = steps}, &crew);
      CHECK(helped.last.weights.copy() == alone.last.weights.copy());
      CHECK(helped.evaluation.cost == alone.evaluation.cost);
    };
    BackwardsCrew backwards;
    checkWith(backwards);
    CHECK(backwards.tasks > 0);
#ifndef __EMSCRIPTEN__
    ThreadCrew threads(3);
    checkWith(threads);
#endif
  }
}

TEST_CASE("rows that are read where they lie give the bits of rows that are converted") {
  constexpr int kRows = 700;
  constexpr int kInputs = 37;
  Rng rng(3);
  for (const double zeros : {0.0, 0.9}) {
    const SharedArray<double> drawn = randomMatrix(rng, kRows, kInputs, zeros).doubles();
    const std::vector<float> singles(drawn.begin(), drawn.end());
    const Matrix classes = randomClasses(rng, kRows, 2);
    const Dataset inSingle = datasetOf(Matrix(kRows, kInputs, singles), classes);
    const Dataset inDouble =
        datasetOf(Matrix(kRows, kInputs, std::vector<double>(singles.begin(), singles.end())), classes);
    for (const Precision precision : {Precision::Single, Precision::Double}) {
      const Job job = jobOf(denseNetwork({kInputs, 25, 2}), {.rate = 0.7, .batch = 0, .precision = precision});
      const std::vector<double> weights = trained(inSingle, job, {.steps = 3}).last.weights.copy();
      CHECK(weights == trained(inDouble, job, {.steps = 3}).last.weights.copy());
      CHECK(weights != job.weights.copy());
    }
  }
}

TEST_CASE("plain descent on a tiny batch has the bits of descent through the gradient") {
  Rng rng(2);
  const Dataset data = datasetOf(randomMatrix(rng, 7, 5), randomClasses(rng, 7, 2));
  for (const Precision precision : {Precision::Single, Precision::Double}) {
    for (int batch = 1; batch <= 4; ++batch) {
      const Job plain = jobOf(denseNetwork({5, 6, 3, 2}), {.rate = 0.7, .batch = batch, .precision = precision});
      Job masked = plain;  // a mask, even one that freezes nothing, is applied to the stored gradient
      masked.frozen = std::vector<std::uint8_t>(plain.weights.size());
      const std::vector<double> weights = trained(data, plain, {.steps = 30}).last.weights.copy();
      CHECK(weights == trained(data, masked, {.steps = 30}).last.weights.copy());
      CHECK(weights != plain.weights.copy());
    }
  }
}

TEST_CASE("the governor keeps to whichever way is quicker, and notices when that changes") {
  Governor governor;
  const auto helpedShare = [&](double speedUp) {
    int helped = 0;
    for (int slice = 0; slice < 2000; ++slice) {
      helped += governor.wantsHelp() ? 1 : 0;
      governor.record(1000, governor.wantsHelp() ? 1 / speedUp : 1);
    }
    return helped / 2000.0;
  };
  CHECK(helpedShare(1.7) > 0.97);
  CHECK(helpedShare(0.5) < 0.05);
  CHECK(helpedShare(1.7) > 0.85);
  CHECK(helpedShare(1.0) < 0.15);
}
