#include "lesson/fact.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/packet_writer.h"
#include "data/truth_table.h"
#include "document/data_json.h"
#include "model/limits.h"
#include "model/model_json.h"
#include "nn/predictor.h"

namespace thetalab::lesson {
namespace {

Value truth(bool holds) { return holds ? 1.0 : 0.0; }
Value ifAny(const std::optional<double>& number) { return number ? Value(*number) : Absent(); }

/// The index among the architecture's layers of the fact's layer, if it has the fact's unit.
std::optional<int> layerOf(const Fact& fact, const ParameterLayout& layout) {
  const int count = static_cast<int>(layout.layers.size());
  const int index = fact.layer == 0 ? count - 1 : fact.layer - 2;
  if (index >= count || fact.unit > layout.layers[index].output.size()) return std::nullopt;
  return index;
}

/// What the fact's unit gives for each row of inputs, in double. Empty if there is no such unit or the rows do not fit.
std::vector<double> unitOutputs(const Fact& fact, const Architecture& network, const Weights& weights,
                                const Matrix& inputs) {
  const std::optional<int> layer = layerOf(fact, layoutOf(network));
  if (!layer || inputs.columns() != network.input.size()) return {};
  const Matrix activations = Predictor(network, weights, Precision::Double).activations(inputs)[*layer];
  std::vector<double> outputs(inputs.rows());
  for (int row = 0; row < inputs.rows(); ++row) outputs[row] = activations.at(row, fact.unit - 1);
  return outputs;
}

Value outputOf(const Fact& fact, const Architecture& network, const Weights& weights) {
  const auto outputs = unitOutputs(fact, network, weights, {1, static_cast<int>(fact.inputs.size()), fact.inputs});
  return outputs.empty() ? Absent() : Value(outputs[0]);
}

Value output(const Fact& fact, const Situation& now) {
  return outputOf(fact, now.document.network, now.document.weights);
}

/// z is what the unit would give if its layer had no activation.
Value sum(const Fact& fact, const Situation& now) {
  Architecture network = now.document.network;
  const std::optional<int> layer = layerOf(fact, layoutOf(network));
  if (!layer) return Absent();
  network.layers[*layer].activation = Activation::Linear;
  if (*layer == network.layerCount() - 1) network.loss = Loss::Squared;
  return outputOf(fact, network, now.document.weights);
}

Value computes(const Fact& fact, const Situation& now) {
  const Architecture& network = now.document.network;
  if (network.input.size() > limits::kTruthTableInputs) return Absent();
  const auto [x, y] = truthTableOf(fact.of, network.input.size()).train;
  Fact each = fact;
  for (int column = 0; column < y.columns(); ++column, ++each.unit) {
    const std::vector<double> outputs = unitOutputs(each, network, now.document.weights, x);
    if (outputs.empty()) return Absent();
    const Layer& layer = network.layers[*layerOf(each, layoutOf(network))];
    const double threshold = layer.activation == Activation::Tanh ? 0 : 0.5;
    for (int row = 0; row < y.rows(); ++row) {
      // An output on the threshold is undecided, and so is not right for either target.
      if (!(y.at(row, column) == 1 ? outputs[row] > threshold : outputs[row] < threshold)) return truth(false);
    }
  }
  return truth(true);
}

Value weight(const Fact& fact, const Situation& now) {
  const ParameterLayout layout = layoutOf(now.document.network);
  const std::optional<int> layer = layerOf(fact, layout);
  if (!layer || fact.unit > layout.layers[*layer].units || fact.from > layout.layers[*layer].fanIn) return Absent();
  return now.document.weights[layout.indexOf({*layer, fact.unit - 1, fact.from - 1})];
}

Value largestWeight(const Fact&, const Situation& now) {
  double largest = 0;
  for (const double value : now.document.weights) largest = std::max(largest, std::abs(value));
  return largest;
}

Value hiddenUnits(const Fact&, const Situation& now) {
  double units = -now.document.network.output().units;
  for (const Layer& layer : now.document.network.layers) units += layer.units;
  return units;
}

Value hiddenLayers(const Fact&, const Situation& now) {
  return static_cast<double>(std::ranges::count_if(now.document.network.layers, &Layer::hasParameters) - 1);
}

Value parameters(const Fact& fact, const Situation& now) {
  const ParameterLayout layout = layoutOf(now.document.network);
  if (fact.layer == 0) return static_cast<double>(layout.count);
  const std::optional<int> layer = layerOf(fact, layout);
  return layer ? Value(static_cast<double>(layout.layers[*layer].count())) : Absent();
}

/// Follows a path such as "network.layers.0.activation" through the setup.
Value setting(const Fact& fact, const Situation& now) {
  PacketWriter unused;
  Json setup = {{"training", toJson(now.document.training)},
                {"network", toJson(now.document.network)},
                {"seed", now.document.seed}};
  if (fact.of.starts_with("data")) setup["data"] = toJson(now.document.data, unused);
  const Json* value = &setup;
  for (std::size_t begin = 0; begin <= fact.of.size();) {
    const std::size_t end = std::min(fact.of.find('.', begin), fact.of.size());
    const std::string key = fact.of.substr(begin, end - begin);
    const double index = parseNumber(key).value_or(-1);
    if (value->is_array() && index >= 0 && index < static_cast<double>(value->size())) {
      value = &(*value)[static_cast<std::size_t>(index)];
    } else if (value->contains(key)) {
      value = &(*value)[key];
    } else {
      return Absent();
    }
    begin = end + 1;
  }
  if (value->is_string()) return value->get<std::string>();
  if (value->is_boolean()) return truth(value->get<bool>());
  return value->is_number() ? Value(value->get<double>()) : Absent();
}

Value accuracy(const Fact&, const Situation& now) { return ifAny(now.evaluation->train.accuracy); }
Value loss(const Fact&, const Situation& now) { return now.evaluation->train.loss; }
Value cost(const Fact&, const Situation& now) { return now.evaluation->cost; }

Value testAccuracy(const Fact&, const Situation& now) {
  return now.evaluation->test ? ifAny(now.evaluation->test->accuracy) : Absent();
}

Value testLoss(const Fact&, const Situation& now) {
  return now.evaluation->test ? Value(now.evaluation->test->loss) : Absent();
}

Value everyRowRight(const Fact&, const Situation& now) { return truth(now.evaluation->train.accuracy == 1.0); }
Value askLab(const Fact& fact, const Situation& now) { return now.lab ? now.lab(fact) : Absent(); }

enum Trait : std::uint8_t { kScore = 1, kShare = 2, kStatement = 4, kNeedsOf = 8, kNeedsInputs = 16 };

struct Kind {
  std::string_view name;
  /// In which {of}, {inputs}, {unit} and {weight} stand for the arguments.
  std::string_view phrase;
  Value (*read)(const Fact&, const Situation&);
  int traits = 0;
};

constexpr Kind kKinds[] = {
    {"accuracy", "the training accuracy", accuracy, kScore | kShare},
    {"testAccuracy", "the test accuracy", testAccuracy, kScore | kShare},
    {"loss", "the training loss", loss, kScore},
    {"testLoss", "the test loss", testLoss, kScore},
    {"cost", "the cost", cost, kScore},
    {"everyRowRight", "every row is right", everyRowRight, kScore | kStatement},
    {"hiddenUnits", "the number of hidden units", hiddenUnits},
    {"hiddenLayers", "the number of hidden layers", hiddenLayers},
    {"parameters", "the number of parameters", parameters},
    {"weight", "{weight} {unit}", weight},
    {"largestWeight", "the size of the largest weight", largestWeight},
    {"setting", "the setting {of}", setting, kNeedsOf},
    {"output", "the value of {unit} for ({inputs})", output, kNeedsInputs},
    {"sum", "the weighted sum of {unit} for ({inputs})", sum, kNeedsInputs},
    {"computes", "{unit} computes {of}", computes, kNeedsOf | kStatement},
    {"epochs", "the number of epochs trained", askLab},
    {"steps", "the number of steps trained", askLab},
    {"lab", "the lab's {of}", askLab, kNeedsOf},
};

const Kind& kindOf(const Fact& fact) {
  const auto* kind = std::ranges::find(kKinds, fact.name, &Kind::name);
  if (kind != std::end(kKinds)) return *kind;
  std::vector<std::string> names;
  for (const Kind& known : kKinds) names.emplace_back(known.name);
  fail("There is no fact called \"", fact.name, "\". Choose from ", joined(names, ", "), ".");
}

bool has(const Fact& fact, Trait trait) { return (kindOf(fact).traits & trait) != 0; }

std::string unitPhrase(const Fact& fact) {
  if (fact.layer > 0) return concat("unit ", fact.unit, " of layer ", fact.layer);
  return fact.unit == 1 ? "the output" : concat("output ", fact.unit);
}

}  // namespace

Fact readFact(const Field& field) {
  constexpr std::size_t kLongestName = 40;
  Fact fact{field["fact"].text(kLongestName)};
  if (has(fact, kNeedsOf)) fact.of = field["of"].text(limits::kFactArgumentBytes);
  if (has(fact, kNeedsInputs)) fact.inputs = field["inputs"].numbers().copy();
  if (field["layer"]) fact.layer = field["layer"].integer(2, limits::kLayers + 1);
  if (field["unit"]) fact.unit = field["unit"].integer(1);
  if (field["from"]) fact.from = field["from"].integer(0);
  if (kindOf(fact).read == computes) truthTableOf(fact.of, 1);  // refuses an expression that cannot be read
  return fact;
}

Value valueOf(const Fact& fact, const Situation& situation) {
  if (has(fact, kScore) && situation.evaluation == nullptr) return Pending();
  return kindOf(fact).read(fact, situation);
}

bool followsFromDocument(const Fact& fact) { return kindOf(fact).read != askLab; }
bool isStatement(const Fact& fact) { return has(fact, kStatement); }

std::string phrase(const Fact& fact) {
  std::vector<std::string> inputs;
  inputs.reserve(fact.inputs.size());
  for (const double input : fact.inputs) inputs.push_back(typeset(shortest(input)));
  std::string text = replaced(kindOf(fact).phrase, "{unit}", unitPhrase(fact));
  text = replaced(text, "{weight}", fact.from == 0 ? "the bias of" : concat("weight ", fact.from, " of"));
  text = replaced(text, "{inputs}", joined(inputs, ", "));
  if (kindOf(fact).read == parameters && fact.layer > 0) text += concat(" into layer ", fact.layer);
  return replaced(text, "{of}", fact.of);
}

std::string spelled(const Fact& fact, const Value& value) {
  constexpr int kDigits = 6;
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr) return "unknown";
  const double shown = has(fact, kShare) ? *number * 100 : *number;
  const double rounded = parseNumber(significant(shown, kDigits)).value_or(shown);
  const bool isCount = shown == std::floor(shown) && std::abs(shown) < 1e15;
  return typeset(isCount ? grouped(std::llround(shown)) : shortest(rounded)) + (has(fact, kShare) ? "%" : "");
}

}  // namespace thetalab::lesson
