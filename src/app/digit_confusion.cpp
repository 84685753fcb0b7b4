#include "app/digit_confusion.h"

#include "app/state.h"

namespace thetalab::app {
namespace {

using Classes = SharedArray<std::int32_t>;

Classes classesOf(const Matrix& targets, Task task) {
  std::vector<std::int32_t> classes(targets.rows());
  std::vector<double> values(targets.columns());
  for (int row = 0; row < targets.rows(); ++row) {
    targets.readRow(row, values.data());
    classes[row] = classOf(task, values);
  }
  return classes;
}

Confusion tally(const Classes& truth, const Classes& answers) {
  Confusion confusion{truth, answers};
  for (std::size_t row = 0; row < answers.size(); ++row) {
    ++confusion.counts[{truth[row], answers[row]}];
    if (truth[row] != answers[row]) ++confusion.mistakes;
  }
  return confusion;
}

}  // namespace

int classCountOf(const State& state) {
  if (!state.data.rows) return 0;
  const Task task = state.data.rows->task;
  if (task == Task::Regression || judgedAs(task, state.document.network) == Task::Regression) return 0;
  const int outputs = state.document.network.output().units;
  if (outputs == 1) return 2;
  return task == Task::Classes ? outputs : 0;
}

int Confusion::count(int trueClass, int answer) const {
  const auto found = counts.find({trueClass, answer});
  return found == counts.end() ? 0 : found->second;
}

const Confusion& confusionOf(const State& state, bool isTest) {
  static Memo<Classes, Matrix, Task> truths[2];
  static Memo<Confusion, Classes, Classes> confusions[2];
  const Dataset& data = *state.data.rows;
  const Matrix& targets = (isTest ? data.test : data.train).y;
  const Classes& truth = truths[isTest ? 1 : 0].get(targets, data.task, [&] { return classesOf(targets, data.task); });
  Classes answers;
  if (const auto& evaluation = state.results.evaluation) {
    if (!isTest) answers = evaluation->train.predicted;
    if (isTest && evaluation->test) answers = evaluation->test->predicted;
  }
  return confusions[isTest ? 1 : 0].get(truth, answers, [&] { return tally(truth, answers); });
}

int drawingCountOf(const State& state) {
  const auto* digits = std::get_if<DigitSet>(&state.document.data);
  return digits == nullptr ? 0 : static_cast<int>(digits->drawings.size());
}

ExampleFilter exampleFilterOf(const State& state) {
  using Rows = ExampleFilter::Rows;
  const View& view = state.view;
  const auto classChosen = [&](const char* id) {
    const int chosen = view.choice(id, ExampleFilter::kAny);
    return chosen < classCountOf(state) ? chosen : ExampleFilter::kAny;
  };
  auto rows = static_cast<Rows>(view.choice("digits.split"));
  if (rows == Rows::Drawings && drawingCountOf(state) == 0) rows = Rows::Training;
  if (rows == Rows::Test && state.data.rows && state.data.rows->test.rows() == 0) rows = Rows::Training;
  return {rows, classChosen("digits.class"), classChosen("digits.answer"), view.choice("digits.mistakes") != 0,
          view.choice("digits.page")};
}

const std::vector<int>& filteredRows(const State& state, const ExampleFilter& filter) {
  static Memo<std::vector<int>, Classes, Classes, ExampleFilter> memo;
  const Confusion& confusion = confusionOf(state, filter.isTest());
  return memo.get(confusion.truth, confusion.answers, filter, [&] {
    std::vector<int> rows;
    if (filter.needsAnswers() && !confusion.isScored()) return rows;
    const int end = static_cast<int>(confusion.truth.size());
    for (int row = filter.rows == ExampleFilter::Rows::Drawings ? end - drawingCountOf(state) : 0; row < end; ++row) {
      if (filter.trueClass != ExampleFilter::kAny && confusion.truth[row] != filter.trueClass) continue;
      if (filter.answer != ExampleFilter::kAny && confusion.answers[row] != filter.answer) continue;
      if (!filter.mistakesOnly || confusion.answers[row] != confusion.truth[row]) rows.push_back(row);
    }
    return rows;
  });
}

void perform(const ExampleFilter& filter, Context& context) {
  auto& choices = context.state.view.choices;
  choices["digits.split"] = static_cast<int>(filter.rows);
  choices["digits.class"] = filter.trueClass;
  choices["digits.answer"] = filter.answer;
  choices["digits.mistakes"] = filter.mistakesOnly ? 1 : 0;
  choices["digits.page"] = filter.page;
}

}  // namespace thetalab::app
