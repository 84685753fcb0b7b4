#include "app/saving_runs.h"

#include <cmath>

#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
#include "document/codec.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

/// A sweep with more would slow every later visit.
constexpr std::size_t kMostWeightsKept = 1'000'000;

/// A run's figures are one row of doubles, with NaN for what is absent: these, and then each point of its curve.
enum Figure : std::uint8_t {
  kValue,
  kDiverged,
  kSteps,
  kExamples,
  kEvaluations,
  kEpochs,
  kSeconds,
  kCost,
  kTrain,
  kTest = kTrain + 3,
  kCurve = kTest + 3,
};
constexpr std::size_t kFiguresOfAPoint = 5;

SharedArray<double> figuresOf(const Trial& run) {
  std::vector<double> figures;
  const auto add = [&](std::initializer_list<double> more) { figures.insert(figures.end(), more); };
  const auto real = [](std::int64_t count) { return static_cast<double>(count); };
  const engine::Progress& progress = run.record.progress;
  const Evaluation& evaluation = run.evaluation.value();
  add({run.value, run.diverged ? 1.0 : 0.0, real(progress.steps), real(progress.examples), real(progress.evaluations),
       progress.epochs, progress.seconds, evaluation.cost});
  for (const Score& score : {evaluation.train, evaluation.test.value_or(Score())}) {
    add({real(score.rows), score.loss, score.accuracy.value_or(NAN)});
  }
  for (const auto& [epochs, cost, accuracy, testLoss, testAccuracy] : run.record.curve) {
    add({epochs, cost, accuracy.value_or(NAN), testLoss.value_or(NAN), testAccuracy.value_or(NAN)});
  }
  return figures;
}

Trial readRun(const Field& field, const DataSpec& data) {
  const auto figures = field["figures"].bytes().as<double>();
  require(figures.size() >= kCurve, "A kept run is damaged.");
  const auto given = [&](std::size_t at) {
    return std::isnan(figures[at]) ? std::nullopt : std::optional(figures[at]);
  };
  const auto count = [&](std::size_t at) { return static_cast<std::int64_t>(figures[at]); };
  const auto score = [&](std::size_t at) { return Score{static_cast<int>(count(at)), figures[at + 1], given(at + 2)}; };
  std::vector<engine::CurvePoint> curve;
  for (std::size_t at = kCurve; at + kFiguresOfAPoint <= figures.size(); at += kFiguresOfAPoint) {
    curve.push_back({figures[at], figures[at + 1], given(at + 2), given(at + 3), given(at + 4)});
  }
  Trial run{figures[kValue],
            decode(field["document"].bytes().span()),
            {field["start"].numbers(),
             {count(kSteps), count(kExamples), count(kEvaluations), figures[kEpochs], figures[kSeconds]},
             std::move(curve)},
            Evaluation{score(kTrain), figures[kCost]},
            figures[kDiverged] != 0};
  if (count(kTest) > 0) run.evaluation->test = score(kTest);
  if (bulkOf(run.document) > 0) run.document.data = data;
  return run;
}

/// The record's document gives the rows to all of its runs.
std::string keepRuns(Context& context, Record record, std::span<const Trial> runs, Json head) {
  if (context.state.lessons.current) return "";
  PacketWriter out;
  for (const Trial& run : runs) {
    Json kept;
    kept["document"] = out.add(encode(withoutBulk(run.document), Saved::Everything, Packing::Quick));
    kept["start"] = out.add(run.record.start);
    kept["figures"] = out.add(figuresOf(run).as<std::uint8_t>());
    head["runs"].push_back(std::move(kept));
  }
  record.runs = seal(out.finish(std::move(head)), Packing::Quick);
  return keep(context, std::move(record));
}

}  // namespace

std::string keepPin(Context& context, const Pin& pin) {
  const Trial run{static_cast<double>(pin.slot), pin.document, pin.record, pin.evaluation};
  return keepRuns(context, {"", Keeping::Pin, pin.document}, {&run, 1}, {});
}

void keepSweep(Context& context) {
  const Sweep& sweep = context.state.sweep;
  const Document& last = sweep.trials.back().document;
  if (last.weights.size() * sweep.trials.size() > kMostWeightsKept) return;
  keepRuns(context, {"sweep", Keeping::Sweep, last}, sweep.trials,
           {{"varied", idOf(sweep.varied)}, {"epochs", sweep.epochs}});
}

void restoreRuns(State& state, const Record& record) {
  const Packet packet = unseal(record.runs.span());
  const Field head(packet, "A kept comparison");
  std::vector<Trial> runs;
  for (const Field& run : head["runs"].items(limits::kTrials)) runs.push_back(readRun(run, record.document.data));
  if (record.keeping == Keeping::Pin) {
    const Trial& run = runs.at(0);
    if (std::ssize(state.pins) == limits::kPins) return;  // other tabs pinned more; they wait for room
    return addPin(state, {static_cast<int>(run.value), run.document, run.record, run.evaluation.value(), record.id});
  }
  Sweep& sweep = state.lessons.current ? state.lessons.current->own.sweep : state.sweep;
  if (!sweep.trials.empty()) return;
  sweep.varied = head["varied"].choice<Varied>();
  sweep.epochs = head["epochs"].integer();
  sweep.done = static_cast<int>(runs.size());
  sweep.trials = std::move(runs);
}

}  // namespace thetalab::app
