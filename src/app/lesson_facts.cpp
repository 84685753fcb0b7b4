#include "app/lesson_facts.h"

#include <algorithm>
#include <cmath>

#include "app/naming.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "lesson/goal.h"

namespace thetalab::app {
namespace {

using lesson::Absent;
using lesson::Fact;
using lesson::Value;

/// As the diagram's controls are called: "network.layer.1", "unit.1.2", "weight.1.2.bias".
Value selectedId(const State& state) {
  if (!state.selection.part) return Absent();
  const auto& [kind, place] = *state.selection.part;
  if (kind == Part::Kind::Layer) return concat("network.layer.", place.layer + 1);
  return kind == Part::Kind::Unit ? concat("unit.", place.layer + 1, ".", place.unit + 1) : controlIdOf(place);
}

/// δ of the fact's unit, or the slope of the loss along its weight, for the example on show.
Value traced(const State& state, const Fact& fact) {
  const Trace* trace = traceOfExample(state);
  const int layer = fact.layer == 0 ? state.document.network.layerCount() - 1 : fact.layer - 2;
  if (trace == nullptr || layer >= std::ssize(trace->layers)) return Absent();
  const LayerLayout& placed = state.layout.layers[layer];
  if (fact.unit > placed.units || fact.from > placed.fanIn) return Absent();
  if (fact.of == "delta") return trace->layers[layer].delta.at(0, fact.unit - 1);
  return trace->lossGradient[state.layout.indexOf({layer, fact.unit - 1, fact.from - 1})];
}

Value padFact(const State& state, std::string_view name) {
  const PadReading* reading = padReading(state);
  const PadContent& content = state.pad.content;
  if (reading == nullptr) return Absent();
  if (name == "pad.digit") return static_cast<double>(reading->digit);
  if (name == "pad.strokes") return static_cast<double>(content.strokes.size());
  if (name == "pad.shift") return std::max(std::abs(content.options.shiftX), std::abs(content.options.shiftY));
  if (name == "pad.centred") return content.options.centre ? 1.0 : 0.0;
  return Absent();
}

Value sweepFact(const Sweep& sweep, std::string_view name) {
  const std::optional<int> best = bestTrial(sweep);
  if (sweep.isRunning() || !best) return Absent();
  const auto isPerfect = [](const Trial& trial) { return trial.evaluation->train.accuracy == 1.0; };
  if (name == "sweep.varied") return std::string(idOf(sweep.varied));
  if (name == "sweep.runs") return static_cast<double>(sweep.done);
  if (name == "sweep.perfect") return static_cast<double>(std::ranges::count_if(sweep.finished(), isPerfect));
  if (name == "sweep.best") return sweep.trials[*best].value;
  return Absent();
}

Value labFact(const State& state, const Fact& fact) {
  constexpr std::string_view kChoice = "choice.";
  if (fact.name == "epochs") return state.run.record.progress.epochs;
  if (fact.name == "steps") return static_cast<double>(state.run.record.progress.steps);
  if (fact.of == "row") return state.selection.row.row + 1.0;
  if (fact.of == "selection") return selectedId(state);
  if (fact.of == "steadyRun" && state.lessons.current) {
    const bool isSteady =
        state.run.record.progress.steps == 0 || state.lessons.current->trainedWith == state.document.training;
    return isSteady ? 1.0 : 0.0;
  }
  if (fact.of == "tool") return state.view.tool;
  if (fact.of == "notation") return state.view.preferences.thetaNotation ? "theta" : "w";
  if (covers("pad", fact.of)) return padFact(state, fact.of);
  if (covers("sweep", fact.of)) return sweepFact(state.sweep, fact.of);
  if (fact.of == "delta" || fact.of == "gradient") return traced(state, fact);
  if (fact.of.starts_with(kChoice)) return static_cast<double>(state.view.choice(fact.of.substr(kChoice.size())));
  return Absent();
}

}  // namespace

lesson::Situation situationOf(const State& state) {
  const auto& evaluation = state.results.evaluation;
  return {state.document, evaluation ? &*evaluation : nullptr,
          [&state](const Fact& fact) { return labFact(state, fact); }};
}

void factByScript(Context& context, const Call& call, const Field& request) {
  const Value value = valueOf(lesson::readFact(request["fact"]), situationOf(context.state));
  if (const auto* text = std::get_if<std::string>(&value)) return call.resolve(context, Packet(Json(*text)));
  const auto* number = std::get_if<double>(&value);
  call.resolve(context, number != nullptr ? Packet(Json(*number)) : Packet());
}

void judgeByScript(Context& context, const Call& call, const Field& request) {
  constexpr const char* kVerdicts[] = {"unmet", "unknown", "met"};
  const lesson::Verdict verdict = judge(lesson::readGoal(request["goal"]), situationOf(context.state));
  call.resolve(context, Packet(Json(kVerdicts[static_cast<int>(verdict)])));
}

}  // namespace thetalab::app
