#include "app/selection.h"

#include "app/state.h"
#include "base/memo.h"

namespace thetalab::app {
namespace {

bool exists(const Part& part, const ParameterLayout& layout) {
  const auto& [layer, unit, from] = part.place;
  if (layer < 0 || layer >= std::ssize(layout.layers)) return false;
  const LayerLayout& placed = layout.layers[layer];
  if (unit < 0 || unit >= placed.output.channels) return false;
  return part.kind != Part::Kind::Parameter ||
         (placed.count() > 0 && from >= ParameterPlace::kBias && from < placed.fanIn);
}

const Split& splitOf(const Dataset& data, const RowChoice& choice) { return choice.isTest ? data.test : data.train; }

}  // namespace

void perform(const SelectRow& select, Context& context) {
  context.state.selection.row = select.row;
  context.state.selection.visitor.reset();
}

void perform(const SelectPart& select, Context& context) { context.state.selection.part = select.part; }

std::optional<Split> exampleOf(const State& state) {
  if (state.selection.visitor) return state.selection.visitor;
  if (!state.data.rows) return std::nullopt;
  const int row = state.selection.row.row;
  const Split& split = splitOf(*state.data.rows, state.selection.row);
  if (row >= split.rows()) return std::nullopt;
  return Split{split.x.slice(row, 1), split.y.slice(row, 1)};
}

const Trace* traceOfExample(const State& state) {
  static Memo<Trace, Weights, Architecture, Split, TrainingSettings, int> memo;
  const std::optional<Split> example = exampleOf(state);
  if (!example) return nullptr;
  const Document& document = state.document;
  const int rows = trainingRows(state);
  return &memo.get(document.weights, document.network, *example, document.training, rows,
                   [&] { return traceOf(document.network, document.weights, *example, document.training, rows); });
}

void settleSelection(Context& context) {
  State& state = context.state;
  auto& [row, visitor, part, wavefront] = state.selection;
  const Architecture& network = state.document.network;
  if (part && !exists(*part, state.layout)) part.reset();
  if (wavefront && wavefront->layer >= network.layerCount()) wavefront.reset();
  if (visitor && (visitor->x.columns() != network.input.size() || visitor->y.columns() != network.output().units)) {
    visitor.reset();
  }
  if (state.data.rows && (row.row < 0 || row.row >= splitOf(*state.data.rows, row).rows())) row = {};
}

}  // namespace thetalab::app
