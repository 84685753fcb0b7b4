#include "data/dataset.h"

#include <algorithm>
#include <vector>

namespace thetalab {
namespace {

bool isOn(Task task, double value) { return value >= (task == Task::SignedLabels ? 0 : 0.5); }

}  // namespace

Task taskOf(const Split& train, const Split& test) {
  bool binary = true;
  bool signs = true;
  bool oneHot = train.y.columns() > 1;
  std::vector<double> row(train.y.columns());
  for (const Matrix* targets : {&train.y, &test.y}) {
    for (int i = 0; i < targets->rows() && (binary || signs); ++i) {
      targets->readRow(i, row.data());
      const auto ones = std::ranges::count(row, 1.0);
      binary = binary && ones + std::ranges::count(row, 0.0) == std::ssize(row);
      signs = signs && ones + std::ranges::count(row, -1.0) == std::ssize(row);
      oneHot = oneHot && ones == 1;
    }
  }
  if (binary) return oneHot ? Task::Classes : Task::Labels;
  return signs ? Task::SignedLabels : Task::Regression;
}

Task judgedAs(Task task, const Architecture& network) {
  const Activation activation = network.output().activation;
  if (activation == Activation::Softmax) return Task::Classes;
  return activation == Activation::Linear ? Task::Regression : task;
}

bool isRight(Task task, std::span<const double> outputs, std::span<const double> targets) {
  if (task == Task::Regression) return false;
  if (task == Task::Classes) return classOf(task, outputs) == classOf(task, targets);
  return std::ranges::equal(outputs, targets, [task](double a, double y) { return isOn(task, a) == isOn(task, y); });
}

int classOf(Task task, std::span<const double> values) {
  if (values.size() == 1) return isOn(task, values[0]) ? 1 : 0;
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

}  // namespace thetalab
