#include "app/sweep.h"

#include <algorithm>
#include <cmath>

#include "app/saving_runs.h"
#include "app/state.h"
#include "base/error.h"
#include "document/edits.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

std::vector<double> parseValues(const std::string& text) {
  std::vector<double> values;
  const std::string spaced = replaced(replaced(text, ",", " "), ";", " ") + " ";
  for (std::size_t from = 0, to = 0; (to = spaced.find(' ', from)) != std::string::npos; from = to + 1) {
    if (to == from) continue;
    const std::string word = spaced.substr(from, to - from);
    const std::optional<double> value = parseNumber(word);
    // "0,01" would otherwise be read as the two values 0 and 1.
    const bool looksLikeDecimalComma = word.size() > 1 && word[0] == '0' && word[1] != '.';
    require(value && *value >= 0 && !looksLikeDecimalComma, "\"", word.substr(0, 20),
            "\" is not a value to try. List numbers from 0 up, with points for decimals, such as 0, 0.1, 1.");
    values.push_back(*value);
  }
  require(!values.empty(), "List the values to try, such as 0, 0.1, 1.");
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

std::vector<double> valuesOf(const State& state, Varied varied) {
  std::vector<double> values = parseValues(valuesToSweep(state, varied));
  const double count = varied == Varied::Seed ? values.back() : values.size();
  require(count >= 1 && count <= limits::kTrials, "One comparison can make from 1 to ", limits::kTrials, " runs.");
  if (varied != Varied::Seed) return values;
  values.clear();
  for (std::uint32_t i = 0; i < count; ++i) values.push_back(state.document.seed + i);
  return values;
}

void setWidth(Document& document, double width) {
  require(width == std::floor(width) && width <= limits::kUnits, "A width is a whole number from 0 to ",
          grouped(limits::kUnits), ".");
  while (width == 0 && document.network.layerCount() > 1) removeLayer(document, 0);
  if (width > 0 && document.network.layerCount() == 1) insertLayer(document, 0, Layer::dense(1, Activation::Sigmoid));
  Architecture network = document.network;
  for (Layer& layer : std::span(network.layers).first(network.layerCount() - 1)) {
    if (layer.hasParameters()) layer.units = static_cast<int>(width);
  }
  reshapeNetwork(document, network);
}

/// `document` holds the run's starting weights, which trials of a setting share.
Trial trialOf(Document document, Varied varied, double value) {
  if (varied == Varied::Lambda) document.training.lambda = value;
  if (varied == Varied::Rate) document.training.rate = value;
  if (varied == Varied::Seed) document.seed = static_cast<std::uint32_t>(value);
  if (varied == Varied::Width) setWidth(document, value);
  if (varied == Varied::Seed || varied == Varied::Width) redrawWeights(document);
  validate(document);
  return {value, document, {.start = document.weights}};
}

void stop(Context& context) {
  Sweep& sweep = context.state.sweep;
  cancel(context, std::exchange(sweep.request, 0));
  sweep.data.reset();
  sweep.trials.resize(sweep.done);
}

void keepResult(Context& context, const engine::TrialResult& result) {
  Sweep& sweep = context.state.sweep;
  Trial& trial = sweep.trials[sweep.done++];
  trial.document.weights = result.last.weights;
  trial.record.add(result.last);
  trial.evaluation = result.evaluation;
  trial.diverged = result.last.stopped == engine::Stop::Diverged;
  sweep.request = 0;
  if (sweep.done < std::ssize(sweep.trials)) return;
  sweep.data.reset();
  announce(context, findingOf(sweep));
  keepSweep(context);
}

void giveUp(Context& context, const std::string& message) {
  stop(context);
  warn(context, message);
}

const Score& decidingScore(const Trial& trial) { return app::decidingScore(*trial.evaluation); }

std::string scoreText(const Trial& trial) {
  const Score& score = decidingScore(trial);
  return concat(score.accuracy ? percent(*score.accuracy) : concat("a loss of ", significant(score.loss, 3)),
                trial.evaluation->test ? " on held-out rows" : " on the training rows");
}

std::string findingOfSeeds(std::span<const Trial> trials, const Trial& best) {
  const auto isPerfect = [](const Trial& trial) { return trial.evaluation->train.accuracy == 1.0; };
  if (!best.evaluation->test && best.evaluation->train.accuracy) {
    return concat(std::ranges::count_if(trials, isPerfect), " of ", counted(std::ssize(trials), "seed"),
                  " got every row right.");
  }
  const auto figure = [](const Trial& trial) {
    return decidingScore(trial).accuracy.value_or(decidingScore(trial).loss);
  };
  const auto [low, high] = std::ranges::minmax_element(trials, {}, figure);
  const auto text = [&](const Trial& trial) {
    return decidingScore(trial).accuracy ? percent(figure(trial)) : significant(figure(trial), 3);
  };
  return concat("The seed alone moves the ", decidingScore(best).accuracy ? "accuracy" : "loss", " between ",
                text(*low), " and ", text(*high), best.evaluation->test ? " on held-out rows." : ".");
}

}  // namespace

std::span<const Name> namesOf(Varied) {
  static constexpr Name kNames[] = {{"seed", "Seed"}, {"lambda", "λ"}, {"rate", "Rate"}, {"width", "Width"}};
  return kNames;
}

std::string valuesToSweep(const State& state, Varied varied) {
  if (const std::string& typed = state.sweep.typed[static_cast<int>(varied)]; !typed.empty()) return typed;
  const bool isLarge = state.layout.count > 1000;
  if (varied == Varied::Seed) return isLarge ? "5" : "20";
  if (varied == Varied::Lambda) return "0, 0.01, 0.1, 0.3, 1, 3, 10";
  if (varied == Varied::Width) return isLarge ? "0, 5, 10, 25, 50" : "0, 1, 2, 3, 4, 8";
  std::vector<std::string> rates;
  for (const double factor : {0.1, 0.3, 1.0, 3.0, 10.0})
    rates.push_back(significant(factor * state.document.training.rate, 2));
  return joined(rates, ", ");
}

int suggestedEpochs(const State& state) {
  if (state.document.training.stop.epochs > 0) return state.document.training.stop.epochs;
  return state.layout.count > 1000 ? 20 : 500;
}

void perform(const TypeSweepValues& type, Context& context) {
  context.state.sweep.typed[static_cast<int>(type.varied)] = trimmed(type.text);
}

void perform(const StartSweep& start, Context& context) {
  State& state = context.state;
  require(state.data.rows.has_value(), "Wait for the data to load first.");
  require(start.varied != Varied::Rate || !searchesLines(state.document.training.optimizer),
          titleOf(state.document.training.optimizer),
          " finds its own step length, so it has no learning rate to vary.");
  Document base = state.document;
  base.weights = state.run.record.start;
  std::vector<Trial> trials;
  double weights = 0;
  for (const double value : valuesOf(state, start.varied)) {
    weights += 2.0 * trials.emplace_back(trialOf(base, start.varied, value)).document.weights.size();
    require(weights <= limits::kSweepWeights, "That is too many runs of so large a network to keep. Try fewer.");
  }
  stop(context);
  Sweep& sweep = state.sweep;
  sweep.varied = start.varied;
  sweep.epochs = start.epochs;
  sweep.trials = std::move(trials);
  sweep.done = 0;
  sweep.data = state.data.rows;
}

void perform(const CancelSweep&, Context& context) { stop(context); }

void settleSweep(Context& context) {
  Sweep& sweep = context.state.sweep;
  if (!sweep.isRunning()) return;
  if (sweep.data != context.state.data.rows)
    return giveUp(context, "The comparison was stopped because the data changed.");
  if (sweep.request != 0) return;
  const engine::Trial trial{jobOf(sweep.trials[sweep.done].document), {.epochs = sweep.epochs}};
  sweep.request = ask<engine::TrialResult>(context, trial, keepResult, giveUp);
}

std::optional<int> bestTrial(const Sweep& sweep) {
  const auto trials = sweep.finished();
  if (trials.empty()) return std::nullopt;
  const auto badness = [](const Trial& trial) {
    return std::tuple{trial.diverged, -decidingScore(trial).accuracy.value_or(0), decidingScore(trial).loss};
  };
  return static_cast<int>(std::ranges::min_element(trials, {}, badness) - trials.begin());
}

std::string findingOf(const Sweep& sweep) {
  const std::optional<int> index = bestTrial(sweep);
  if (!index) return "";
  const Trial& best = sweep.trials[*index];
  if (sweep.varied == Varied::Seed) return findingOfSeeds(sweep.finished(), best);
  const Trial& first = sweep.trials.front();
  const bool hasBaseline = sweep.varied == Varied::Width && first.value == 0 && &first != &best;
  const std::string name = sweep.varied == Varied::Lambda ? "λ" : lowercase(titleOf(sweep.varied));
  return concat("Best: ", name, " ", best.value, ", with ", scoreText(best), ".",
                hasBaseline ? concat(" With no hidden layer: ", scoreText(first), ".") : "");
}

}  // namespace thetalab::app
