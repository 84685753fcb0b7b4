#include "app/typed_row.h"

#include <numeric>

#include "app/state.h"
#include "formats/import/coding.h"

namespace thetalab::app {

void perform(const TypeCell& typed, Context& context) {
  State& state = context.state;
  const auto* table = std::get_if<GivenRows>(&state.document.data);
  const std::optional<Split> example = exampleOf(state);
  if (table == nullptr || !example || typed.column >= std::ssize(table->inputs)) return;
  const Matrix x(1, example->x.columns(),
                 importing::withCell(table->inputs, example->x.row(0), typed.column, typed.text));
  // A new row has no true target, so it takes the network's own answer.
  std::vector<double> y = predictorOf(state).predict(x).row(0);
  const Task task = state.data.outline.task;
  const int best = classOf(task, y);
  const double off = task == Task::SignedLabels ? -1 : 0;
  for (int i = 0; task != Task::Regression && i < std::ssize(y); ++i) {
    const bool isOn = task == Task::Classes ? i == best : classOf(task, std::span(y).subspan(i, 1)) == 1;
    y[i] = isOn ? 1 : off;
  }
  state.selection.visitor = Split{x, Matrix(1, example->y.columns(), std::move(y))};
}

int rowAfter(int row, int rows) {
  int stride = static_cast<int>(0.618 * rows);
  while (std::gcd(stride, rows) != 1) ++stride;
  return (row + stride) % rows;
}

}  // namespace thetalab::app
