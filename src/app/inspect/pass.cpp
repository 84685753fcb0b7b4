#include "app/inspect/pass.h"

#include <algorithm>
#include <cmath>

#include "app/naming.h"
#include "app/state.h"
#include "base/text.h"
#include "nn/penalty.h"

namespace thetalab::app {
namespace {

using Kind = PassStage::Kind;

/// A batch is cut short at this many multiply-adds, or rows, since the page works it out itself.
constexpr double kMostBatchWork = 6e7;
constexpr double kMostBatchRows = 1000;

std::string sumFormula(const State& state, int layer) {
  const std::string mark = layerMark(layer + 1);
  const std::string input = layer == 0 ? "x" : "a" + mark;
  if (state.document.network.layers[layer].kind == LayerKind::Conv) return "each filter · its window + its bias";
  if (state.view.preferences.thetaNotation) return concat("Θ", mark, " [1; ", input, "]");
  return concat(input, " W", mark, " + b", mark);
}

std::string activationFormula(const Layer& described, int layer) {
  if (described.kind == LayerKind::Pool) return "the largest of each window";
  if (described.kind == LayerKind::Dropout) return "its input, as none is dropped here";
  return concat(replaced(lowercase(titleOf(described.activation)), "relu", "ReLU"), "(z", layerMark(layer + 2), ")");
}

const char* lossFormula(const Architecture& network) {
  if (network.loss == Loss::Squared) return "½ Σ (a − y)²";
  return network.output().activation == Activation::Softmax ? "−Σ y ln a" : "−Σ [y ln a + (1 − y) ln(1 − a)]";
}

std::string deltaFormula(const State& state, int layer) {
  const Architecture& network = state.document.network;
  const std::string own = layerMark(layer + 2);
  const std::string slope = network.layers[layer].hasParameters() ? concat(" × g′(z", own, "), unit by unit") : "";
  if (layer + 1 == network.layerCount()) {
    return network.loss == Loss::Squared ? concat("(a", own, " − y)", slope) : concat("a", own, " − y");
  }
  const std::string next = "δ" + layerMark(layer + 3);
  const LayerKind kind = network.layers[layer + 1].kind;
  if (kind == LayerKind::Pool) return concat(next, " at each window's winner", slope);
  if (kind == LayerKind::Conv) return concat(next, " back through the filters", slope);
  if (kind == LayerKind::Dropout) return next + slope;
  if (state.view.preferences.thetaNotation) return concat("(Θ", own, "ᵀ ", next, ", without the bias)", slope);
  return concat("(", next, " W", own, "ᵀ)", slope);
}

std::string gradientFormula(const State& state, const NumberBlock& block, int rows) {
  const std::string delta = "δ" + layerMark(block.layer + 2);
  const std::string input = block.layer == 0 ? "x" : "a" + layerMark(block.layer + 1);
  const bool isTheta = block.kind == NumberBlock::Kind::Theta;
  std::string formula = rows > 1 ? "mean of " : "";
  if (state.document.network.layers[block.layer].kind == LayerKind::Conv) formula += "Σ over positions of ";
  if (block.kind == NumberBlock::Kind::Biases) return formula + delta;
  formula += isTheta ? concat(delta, " [1; ", input, "]ᵀ") : concat(input, "ᵀ ", delta);
  if (state.document.training.lambda > 0) formula += isTheta ? " + λ/m [0 | Wᵀ]" : " + λ/m W";
  if (state.document.training.l1 > 0) formula += " + the L1 term";
  return formula;
}

}  // namespace

std::vector<PassStage> stagesOf(const Architecture& network) {
  const int count = network.layerCount();
  std::vector<PassStage> stages{{Kind::Inputs, kInputLayer, "Inputs"}};
  for (int layer = 0; layer < count; ++layer) {
    stages.push_back({Kind::Forward, layer, "Forward to " + lowercase(layerName(network, layer))});
  }
  stages.push_back({Kind::Loss, count - 1, "Loss"});
  for (int layer = count - 1; layer >= 0; --layer) {
    stages.push_back({Kind::Backward, layer, "δ of " + lowercase(layerName(network, layer))});
  }
  stages.push_back({Kind::Gradients, 0, "Gradients"});
  stages.push_back({Kind::Update, 0, "Update"});
  return stages;
}

int currentStage(const State& state) {
  return std::clamp(state.view.choice("steps.stage"), 0, 2 * state.document.network.layerCount() + 3);
}

std::optional<Wavefront> wavefrontOf(const State& state) {
  const PassStage stage = stagesOf(state.document.network)[currentStage(state)];
  if (stage.kind == Kind::Update) return std::nullopt;
  return Wavefront{stage.layer, stage.kind >= Kind::Backward};
}

Pass passOver(const State& state, const Split& rows) {
  const Document& document = state.document;
  Pass pass{rows, traceOf(document.network, document.weights, rows, document.training, trainingRows(state))};
  std::vector<double> gradient = pass.trace.lossGradient.copy();
  std::vector<double> updated = document.weights.copy();
  const double rate = presentRate(state);
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    gradient[i] += pass.trace.penaltyGradient[i];
    if (!document.isFrozen(static_cast<int>(i))) updated[i] -= rate * gradient[i];
  }
  pass.gradient = std::move(gradient);
  pass.updated = std::move(updated);
  const Penalty penalty(document.training, trainingRows(state));
  for (const LayerLayout& placed : state.layout.layers) {
    for (int i = 0; i < placed.weightCount(); ++i) pass.penalty += penalty.of(document.weights[placed.offset + i]);
  }
  return pass;
}

std::optional<SteppedRows> steppedRows(const State& state) {
  const std::optional<Split> example = exampleOf(state);
  if (!example) return std::nullopt;
  const RowChoice& chosen = state.selection.row;
  if (state.selection.visitor) return SteppedRows{*example};
  if (state.view.choice("steps.scope") == 0) return SteppedRows{*example, chosen.row};
  const TrainingSettings& settings = state.document.training;
  const Split& split = chosen.isTest ? state.data.rows->test : state.data.rows->train;
  const int wanted = settings.batch == 0 || searchesLines(settings.optimizer) ? split.rows() : settings.batch;
  const int size =
      std::min(wanted, static_cast<int>(std::clamp(kMostBatchWork / forwardWork(state.layout), 1.0, kMostBatchRows)));
  const int first = chosen.row / size * size;
  const int count = std::min(size, split.rows() - first);
  return SteppedRows{{split.x.slice(first, count), split.y.slice(first, count)}, first};
}

const Pass& steppedPass(const State& state) {
  static Memo<Pass, Document, Split, double> memo;
  const Split rows = steppedRows(state)->rows;
  return memo.get(state.document, rows, presentRate(state), [&] { return passOver(state, rows); });
}

std::vector<NumberBlock> blocksOf(const State& state, const PassStage& stage) {
  const Architecture& network = state.document.network;
  const Pass& pass = steppedPass(state);
  const int rows = pass.rows.rows();
  const int first = rows > 1 ? steppedRows(state)->first : -1;
  std::vector<NumberBlock> blocks;
  const auto addUnits = [&](const char* id, const char* letter, int layer, const Matrix& values, std::string formula) {
    const bool isData = stage.kind == Kind::Inputs;
    blocks.push_back({isData ? id : concat(id, layer + 2), concat(letter, isData ? "" : layerMark(layer + 2)),
                      std::move(formula), NumberBlock::Kind::Units, rows, values.columns(), values.doubles(), layer,
                      letter, first});
  };
  if (stage.kind == Kind::Inputs) {
    addUnits("x", "x", kInputLayer, pass.rows.x, "the inputs");
    addUnits("y", "y", network.layerCount() - 1, pass.rows.y, "the targets");
  } else if (stage.kind == Kind::Forward) {
    const Layer& layer = network.layers[stage.layer];
    const LayerTrace& traced = pass.trace.layers[stage.layer];
    if (layer.hasParameters()) addUnits("z", "z", stage.layer, traced.z, sumFormula(state, stage.layer));
    addUnits("a", "a", stage.layer, traced.a, activationFormula(layer, stage.layer));
  } else if (stage.kind == Kind::Loss) {
    blocks.push_back(
        {"L", "L", lossFormula(network), NumberBlock::Kind::Plain, rows, 1, pass.trace.losses, 0, "", first});
    double cost = pass.penalty;
    for (const double loss : pass.trace.losses) cost += loss / rows;
    const TrainingSettings& settings = state.document.training;
    blocks.push_back({"J", "J",
                      concat(rows > 1 ? "mean of L" : "L", settings.lambda > 0 ? " + λ/2m Σ W²" : "",
                             settings.l1 > 0 ? " + L1/m Σ |W|" : ""),
                      NumberBlock::Kind::Plain, 1, 1, std::vector{cost}});
  } else if (stage.kind == Kind::Backward) {
    addUnits("delta", "δ", stage.layer, pass.trace.layers[stage.layer].delta, deltaFormula(state, stage.layer));
  } else {
    const bool isUpdate = stage.kind == Kind::Update;
    blocks = parameterBlocks(state, isUpdate ? pass.updated : pass.gradient, isUpdate ? "new " : "∂J/∂");
    for (NumberBlock& block : blocks) {
      const std::string old = replaced(block.symbol, "new ", "");
      block.formula = isUpdate ? concat(old, " − ", typeset(significant(presentRate(state), 6)), " × ∂J/∂", old)
                               : gradientFormula(state, block, rows);
      block.id.insert(0, isUpdate ? "new" : "d");
    }
  }
  return blocks;
}

double presentRate(const State& state) {
  const TrainingSettings& settings = state.document.training;
  return settings.rate / (1 + settings.decay * std::floor(state.run.record.progress.epochs));
}

bool stepIsPlainDescent(const State& state) {
  const TrainingSettings& settings = state.document.training;
  const double epochs = state.run.record.progress.epochs;
  return settings.optimizer == Optimizer::Sgd && (settings.batch == 0 || settings.batch >= trainingRows(state)) &&
         epochs == std::floor(epochs) && !settings.augment.any() &&
         !std::ranges::contains(state.document.network.layers, LayerKind::Dropout, &Layer::kind);
}

bool stepRepeatsPass(const State& state) {
  return stepIsPlainDescent(state) && state.data.rows && steppedRows(state)->rows == state.data.rows->train;
}

}  // namespace thetalab::app
