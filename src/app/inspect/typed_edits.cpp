#include "app/inspect/typed_edits.h"

#include <algorithm>

#include "app/inspect/number_text.h"
#include "app/naming.h"
#include "app/state.h"
#include "base/error.h"
#include "document/edits.h"

namespace thetalab::app {
namespace {

void requireShape(const NumberBlock& block, const TypedRows& typed) {
  const bool isVector = block.rows == 1 || block.columns == 1;
  if (isVector && typed.mayBeWrapped && std::ssize(typed.flat()) == block.rows * block.columns) return;
  const int columns = typed.columns();
  const int rows = static_cast<int>(typed.rows.size());
  const auto is = [&](int down, int across) { return rows == down && columns == across; };
  const bool isTransposed = is(block.columns, block.rows);
  if (is(block.rows, block.columns) || (isVector && isTransposed)) return;
  const LayerLayout& placed = block.placed;
  const bool isTheta = block.kind == NumberBlock::Kind::Theta;
  const char* hint = "";
  if (isTransposed) {
    hint = " It looks transposed: copy its transpose (.T in NumPy, ' in Octave).";
  } else if (isTheta && is(placed.fanIn, placed.units)) {
    hint = " That is the shape of W: switch to W, b.";
  } else if (isTheta && is(placed.units, placed.fanIn)) {
    hint = " Its first column must be the biases.";
  } else if (!isTheta && is(placed.units, placed.fanIn + 1)) {
    hint = " That is the shape of Θ: switch to Θ.";
  }
  fail(block.symbol, " is ", block.rows, " × ", block.columns, ", but this is ", rows, " × ", columns, ".", hint);
}

/// One example to a row, or a single example written as a column of the expected length.
Matrix examplesIn(const std::string& text, int expectedColumns, int expectedRows, const char* what) {
  const int lines = expectedRows > 0 ? expectedRows : static_cast<int>(readNumbers(text, -1).rows.size());
  const TypedRows typed = readNumbers(text, expectedColumns * lines);
  require(!typed.rows.empty(), "Type the ", what, " too.");
  std::vector<double> values;
  for (const TypedNumber& number : typed.flat()) values.push_back(number.value);
  const int count = static_cast<int>(values.size());
  int columns = typed.columns();
  if (columns == 1 && (expectedRows == 1 || (expectedRows == 0 && count == expectedColumns))) columns = count;
  if (columns == count && count == expectedRows) columns = 1;
  return {count / columns, columns, std::move(values)};
}

}  // namespace

Weights withPasted(const State& state, const NumberBlock& block, std::string_view text) {
  const TypedRows typed = readNumbers(text, block.rows * block.columns);
  requireShape(block, typed);
  std::vector<double> weights = state.document.weights.copy();
  int next = 0;
  for (const TypedNumber& number : typed.flat()) {
    validateWeight(number.value);
    weights[block.indexAt(next / block.columns, next % block.columns)] = number.value;
    ++next;
  }
  return weights;
}

bool weightsAreFree(const State& state) {
  const Restrictions& restrictions = state.document.restrictions;
  const auto namesWeights = [](const std::string& pattern) {
    constexpr std::size_t kLayerDigit = std::size("weight");
    return covers("weight", pattern) && (pattern.size() <= kLayerDigit || pattern[kLayerDigit] <= '9');
  };
  return std::ranges::none_of(restrictions.locked, namesWeights) &&
         std::ranges::none_of(restrictions.hidden, namesWeights);
}

void perform(const ReplaceWeights& replace, Context& context) {
  const State& state = context.state;
  Document next = state.document;
  require(replace.weights.size() == next.weights.size(), "Those weights are for another network.");
  const bool areFree = weightsAreFree(state);
  for (int i = 0; !areFree && i < state.layout.count; ++i) {
    if (replace.weights[i] == next.weights[i]) continue;
    const ParameterPlace place = state.layout.placeOf(i);
    if (accessTo(state, controlIdOf(place)) == Access::Free) continue;
    fail("This experiment's author has locked the ", lowercase(parameterName(state, place)), ".");
  }
  next.weights = replace.weights;
  commit(context, replace.label, std::move(next), RunAfter::GoesOn);
  announce(context, concat("Done: ", replace.label));
}

void perform(const UseOwnExample& use, Context& context) {
  State& state = context.state;
  const Architecture network = state.document.network;
  const int inputs = network.input.size();
  const int outputs = network.output().units;
  const Matrix x = examplesIn(use.inputs, inputs, 0, "inputs");
  const Matrix y = examplesIn(use.targets, outputs, x.rows(), "targets");
  require(x.rows() == y.rows(), "There are inputs for ", counted(x.rows(), "example"), ", but targets for ", y.rows(),
          ". Give each example a line.");
  const bool fits = x.columns() == inputs && y.columns() == outputs;
  GivenRows rows{{x, y}, {x.slice(0, 0), y.slice(0, 0)}};
  if (x.columns() == inputs && network.input.isImage()) rows.image = network.input;
  Document next = state.document;
  if (fits) {
    next.data = rows;
    validate(next);
  }
  if (!use.asData) {
    require(fits && x.rows() == 1, "Step through one example with ", counted(inputs, "input"), " and ",
            counted(outputs, "target"), ", or use these as the data.");
    state.selection.visitor = rows.train;
    return;
  }
  require(accessTo(state, "data") == Access::Free, "This experiment's author has locked the data.");
  if (!fits) {
    require(accessTo(state, "network") == Access::Free && weightsAreFree(state),
            "This experiment's author has locked the network, which these rows do not fit.");
    replaceData(next, rows);
    // The homework chooses its own output, whatever its targets look like.
    Architecture kept = next.network;
    kept.layers.back().activation = network.output().activation;
    kept.loss = network.loss;
    const bool suits = network.loss == Loss::Squared ||
                       (network.output().activation == Activation::Sigmoid &&
                        std::ranges::all_of(y.doubles(), [](double target) { return target >= 0 && target <= 1; }));
    if (suits) reshapeNetwork(next, kept);
  }
  commit(context, "Use your own examples", std::move(next));
  perform(SelectRow{}, context);
}

}  // namespace thetalab::app
