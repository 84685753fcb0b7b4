#include "app/inspect/explanation.h"

#include <algorithm>
#include <cmath>

#include "app/inspect/number_block.h"
#include "app/inspect/pass.h"
#include "app/naming.h"
#include "app/state.h"
#include "base/text.h"
#include "nn/loss_probe.h"
#include "nn/penalty.h"

namespace thetalab::app {
namespace {

constexpr int kMostTerms = 6;
constexpr int kTermsOfMany = 4;
constexpr double kEpsilon = 1e-4;

/// g(z) and g′(z) in symbols, in the order of the enum.
constexpr Name kActivations[] = {{"σ", "a(1 − a)"},       {"tanh", "1 − a²"}, {"ReLU", "g′(z)"},
                                 {"leaky ReLU", "g′(z)"}, {"", "g′(z)"},      {"softmax", ""}};

UnitTerms termsOf(const State& state) {
  return {state.document.network, state.layout, state.document.weights, exampleOf(state)->x, *traceOfExample(state)};
}

/// Writes every term or, of many, the selected one and the largest, and then the sum of the rest.
void addTerms(Formula& formula, std::vector<Term> terms, const char* opening,
              const std::function<std::string(int index)>& captionOf, int selected = -1) {
  const int count = static_cast<int>(terms.size());
  const int written = count > kMostTerms ? kTermsOfMany : count;
  const auto sizeOf = [selected](const Term& term) {
    return term.index == selected ? INFINITY : std::abs(term.left * term.right);
  };
  for (int i = 0; i < written; ++i) {
    if (written < count) std::iter_swap(&terms[i], std::ranges::max_element(std::span(terms).subspan(i), {}, sizeOf));
    const Term& term = terms[i];
    formula.add(concat(i == 0 ? opening : "+ ", "@ × @"), {term.left, term.right}, captionOf(term.index),
                term.index == selected ? Phrase::Kind::Selected : Phrase::Kind::Working);
  }
  double rest = 0;
  for (int i = written; i < count; ++i) rest += terms[i].left * terms[i].right;
  if (written < count) formula.add("+ @", {rest}, concat(grouped(count - written), " more"));
  if (count == 0) formula.add(concat(opening, "0"), {}, "unused");
}

class UnitExplanation {
 public:
  UnitExplanation(const State& state, const Spot& spot)
      : state_(state),
        spot_(spot),
        layer_(state.document.network.layers[spot.layer]),
        terms_(termsOf(state)),
        mark_(concat(subscript(spot.channel + 1), layerMark(spot.layer + 2))) {
    const LayerTrace& traced = traceOfExample(state)->layers[spot.layer];
    const int index = terms_.indexOf(spot);
    z_ = traced.z.at(0, index);
    a_ = traced.a.at(0, index);
    delta_ = traced.delta.at(0, index);
  }

  Formula sum() const {
    Formula formula{"inspect.sum", "Weighted sum", "The bias, plus each weight times the input that it carries."};
    formula.add("z" + mark_);
    formula.add("= #", {state_.document.weights[state_.layout.layers[spot_.layer].biasIndex(spot_.channel)]}, "bias");
    const Part& part = *state_.selection.part;
    addTerms(
        formula, terms_.incoming(spot_), "+ ", [&](int from) { return sourceLabel(state_, spot_.layer, from); },
        part.kind == Part::Kind::Parameter ? part.place.from : -1);
    formula.equals(z_);
    return formula;
  }

  Formula activation() const {
    Formula formula{"inspect.activation", "Activation", "What this unit passes on."};
    formula.add("a" + mark_);
    if (layer_.kind == LayerKind::Pool) {
      formula.add("= the largest of");
      const std::vector<Term> window = terms_.incoming(spot_);
      for (const Term& term : window) formula.add(&term == &window.back() ? "#" : "#,", {term.right});
    } else if (layer_.kind == LayerKind::Dropout) {
      formula.add("= its input");
    } else if (layer_.activation == Activation::Softmax) {
      formula.add("= exp(z) / Σ exp(z)");
      formula.add("= exp(#) / exp(#)", {z_, logSumOfExponentials()});
    } else if (layer_.activation == Activation::Sigmoid) {
      formula.add("= σ(z)");
      formula.add("= 1 / (1 + exp(#))", {-z_});
    } else {
      formula.add(layer_.activation == Activation::Linear ? "= z" : concat("= ", symbols().id, "(#)"), {z_});
    }
    formula.equals(a_);
    if (layer_.kind == LayerKind::Dropout) formula.remark("Units are dropped only in training.");
    return formula;
  }

  Formula delta() const {
    Formula formula{
        "inspect.delta", "Error δ",
        "How this example's loss L changes with z. It starts at the output and comes back along the weights."};
    formula.add("δ" + mark_);
    const Architecture& network = state_.document.network;
    const bool isOutput = spot_.layer + 1 == network.layerCount();
    const bool hasSlope = layer_.hasParameters() && layer_.activation != Activation::Linear &&
                          (!isOutput || network.loss == Loss::Squared);
    if (isOutput) {
      addOutputError(formula, hasSlope);
    } else {
      const bool isPooled = network.layers[spot_.layer + 1].kind == LayerKind::Pool;
      addTerms(formula, terms_.outgoing(spot_), hasSlope ? "= [" : "= ", [&](int index) {
        return concat(isPooled ? "1 if it won × " : "weight × ", columnLabel(state_, spot_.layer + 1, index, "δ"));
      });
      if (hasSlope) formula.phrases.back().pattern += "]";
    }
    if (hasSlope) formula.add("× #", {slopeOf(layer_.activation, a_)}, std::string(symbols().title));
    formula.equals(delta_);
    return formula;
  }

 private:
  const Name& symbols() const { return kActivations[static_cast<int>(layer_.activation)]; }

  double logSumOfExponentials() const {
    const std::vector<double> logits = traceOfExample(state_)->layers.back().z.row(0);
    const double largest = std::ranges::max(logits);
    double sum = 0;
    for (const double logit : logits) sum += std::exp(logit - largest);
    return largest + std::log(sum);
  }

  void addOutputError(Formula& formula, bool hasSlope) const {
    const std::vector<double> targets = exampleOf(state_)->y.row(0);
    const double y = targets[spot_.channel];
    double total = 0;
    for (const double target : targets) total += target;
    if (layer_.activation == Activation::Softmax && std::abs(total - 1) > 1e-9) {
      return formula.add("= # × @ − @", {a_, total, y}, "a Σy − y");
    }
    formula.add(hasSlope ? "= (a − y) g′(z)" : "= a − y");
    formula.add(hasSlope ? "= (# − @)" : "= # − @", {a_, y});
  }

  const State& state_;
  Spot spot_;
  const Layer& layer_;
  UnitTerms terms_;
  std::string mark_;
  double z_ = 0;
  double a_ = 0;
  double delta_ = 0;
};

/// (f(w + ε) − f(w − ε)) / 2ε of the rows' mean loss, or none if it has a kink in between.
using SlopeMemo = Memo<std::optional<double>, Weights, Architecture, Split, int>;
std::optional<double> measuredSlope(SlopeMemo& memo, const Document& document, const Split& rows, int index) {
  return memo.get(document.weights, document.network, rows, index, [&]() -> std::optional<double> {
    LossProbe probe(document.network, document.weights, rows);
    Budget unlimited;
    const LossProbe::Reading above = *probe.read(index, kEpsilon, unlimited);
    const LossProbe::Reading below = *probe.read(index, -kEpsilon, unlimited);
    if (above.branch != below.branch) return std::nullopt;
    return (above.loss - below.loss) / (2 * kEpsilon);
  });
}

void addEstimate(Formula& formula, std::optional<double> slope, double penalty = 0) {
  if (!slope) return formula.remark("no finite difference: the loss has a kink here");
  formula.remark("finite difference #", {*slope + penalty});
}

Formula exampleGradient(const State& state, const ParameterPlace& place) {
  Formula formula{"inspect.gradient", "This example",
                  "How this example's loss L changes with the parameter: its input times δ. The finite difference "
                  "measures the same by moving it ±0.0001."};
  const int index = state.layout.indexOf(place);
  const Shape& shape = state.layout.layers[place.layer].output;
  formula.add("∂L/∂" + parameterSymbol(state, place));
  addTerms(formula, termsOf(state).gradient(place), "= ", [&](int position) {
    if (shape.isImage()) return concat("at r", position / shape.width + 1, " c", position % shape.width + 1);
    return concat(place.isBias() ? "1" : sourceLabel(state, place.layer, place.from), " × δ");
  });
  formula.equals(traceOfExample(state)->lossGradient[index]);
  static SlopeMemo memo;
  if (isQuick(state, 4) || !isTraining(state)) {
    addEstimate(formula, measuredSlope(memo, state.document, *exampleOf(state), index));
  }
  return formula;
}

Formula costGradient(const State& state, const ParameterPlace& place) {
  Formula formula{
      "inspect.cost", "Cost",
      "How the cost J changes with the parameter: the mean over all training rows, plus λw/m for a weight."};
  formula.add("∂J/∂" + parameterSymbol(state, place));
  const Enquiry& enquiry = state.inspection.gradient;
  const auto* gradient = enquiry.answer<engine::Gradient>();
  if (gradient == nullptr) {
    formula.remark(gradientExcuse(state));
    return formula;
  }
  const Split& train = state.data.rows->train;
  const TrainingSettings& settings = state.document.training;
  const int index = state.layout.indexOf(place);
  const double weight = state.document.weights[index];
  const double rows = train.rows();
  formula.add("= #", {gradient->values[index] - traceOfExample(state)->penaltyGradient[index]},
              concat("mean of ", counted(train.rows(), "row")));
  double penaltySlope = 0;
  if (place.isBias()) {
    formula.add("+ 0", {}, "no λ on a bias");
  } else {
    formula.add("+ # / # × @", {settings.lambda, rows, weight}, "λ/m × weight");
    const double sign = weight == 0 ? 0 : std::copysign(1.0, weight);
    if (settings.l1 > 0) formula.add("+ # / # × @", {settings.l1, rows, sign}, "L1/m × sign");
    const Penalty penalty(settings, train.rows());
    penaltySlope = (penalty.of(weight + kEpsilon) - penalty.of(weight - kEpsilon)) / (2 * kEpsilon);
  }
  formula.equals(gradient->values[index]);
  static SlopeMemo memo;
  if (isQuick(state, train.rows() / (isTraining(state) ? 1 : 8))) {
    addEstimate(formula, measuredSlope(memo, state.document, train, index), penaltySlope);
  }
  return formula;
}

Formula comingUpdate(const State& state, const ParameterPlace& place) {
  Formula formula{"inspect.update", "Next step", "What one press of Step will do to this parameter."};
  const Document& document = state.document;
  const int index = state.layout.indexOf(place);
  const double weight = document.weights[index];
  const auto* step = state.inspection.step.answer<engine::Snapshot>();
  const auto* gradient = state.inspection.gradient.answer<engine::Gradient>();
  const std::string optimiser(titleOf(document.training.optimizer));
  formula.add(parameterSymbol(state, place));
  if (document.isFrozen(index)) {
    formula.remark("is frozen, and stays at #", {weight});
  } else if (step == nullptr) {
    formula.remark(isTraining(state) ? "Pause to see the next step." : excuseOf(state.inspection.step));
  } else if (step->weights.empty()) {
    formula.remark(concat("cannot be foreseen: it depends on the shuffle and memory of a run of ", optimiser,
                          " that is too long, or too much changed, to repeat."));
  } else if (step->stopped == engine::Stop::Diverged) {
    formula.remark("stays at #, since the step would diverge.", {weight});
  } else {
    formula.add("← #", {weight}, "now");
    if (gradient != nullptr && stepIsPlainDescent(state)) {
      formula.add("− # × @", {presentRate(state), gradient->values[index]}, "rate × gradient");
    } else {
      const std::int64_t rows = step->progress.examples - state.run.record.progress.examples;
      formula.add("+ @", {step->weights[index] - weight},
                  rows == 0 ? "converged" : concat(optimiser, " on ", counted(rows, "row")));
    }
    formula.equals(step->weights[index]);
  }
  return formula;
}

}  // namespace

void Formula::add(std::string pattern, std::vector<double> values, std::string caption, Phrase::Kind kind) {
  phrases.push_back({std::move(pattern), std::move(values), std::move(caption), kind});
}

Spot inspectedSpot(const State& state) {
  const ParameterPlace& place = state.selection.part->place;
  const Shape& shape = state.layout.layers[place.layer].output;
  const Matrix& a = traceOfExample(state)->layers[place.layer].a;
  int best = place.unit;
  for (int index = best; index < shape.size(); index += shape.channels) {
    if (a.at(0, index) > a.at(0, best)) best = index;
  }
  best /= shape.channels;
  return {place.layer, place.unit,
          std::clamp(state.view.choice("inspect.row", best / shape.width + 1), 1, shape.height) - 1,
          std::clamp(state.view.choice("inspect.column", best % shape.width + 1), 1, shape.width) - 1};
}

std::vector<Formula> explainUnit(const State& state, const Spot& spot) {
  const UnitExplanation unit(state, spot);
  std::vector<Formula> formulas;
  if (state.document.network.layers[spot.layer].hasParameters()) formulas.push_back(unit.sum());
  formulas.push_back(unit.activation());
  formulas.push_back(unit.delta());
  return formulas;
}

std::vector<Formula> explainParameter(const State& state, const ParameterPlace& place) {
  return {exampleGradient(state, place), costGradient(state, place), comingUpdate(state, place)};
}

}  // namespace thetalab::app
