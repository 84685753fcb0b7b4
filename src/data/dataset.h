// Examples as a network receives them, whatever their source.
#pragma once

#include <cstdint>
#include <span>

#include "base/matrix.h"
#include "model/architecture.h"

namespace thetalab {

struct Split {
  Matrix x;  ///< (rows, inputs)
  Matrix y;  ///< (rows, outputs)

  int rows() const { return x.rows(); }
  bool operator==(const Split&) const = default;
};

/// What the targets are, which decides when a prediction counts as right.
enum class Task : std::uint8_t {
  Regression,
  Labels,        ///< each target is 0 or 1; a row is right when every output is on its side of 0.5
  SignedLabels,  ///< each target is −1 or 1; the same, about 0
  Classes,       ///< each row has exactly one 1 among several targets; right when that output is the largest
};

struct Dataset {
  Split train;
  Split test;  ///< may have no rows
  Shape shape;
  Task task = Task::Regression;

  bool operator==(const Dataset&) const = default;
};

/// Reads the task off the targets of both splits.
Task taskOf(const Split& train, const Split& test);
/// How a network's outputs are judged on these data: a softmax always picks a class, and a linear output never does.
Task judgedAs(Task task, const Architecture& network);
/// Whether one row's outputs give its targets. Never true of a regression.
bool isRight(Task task, std::span<const double> outputs, std::span<const double> targets);
/// The class that outputs or targets stand for: the largest of several, or 0 or 1 for a single one.
int classOf(Task task, std::span<const double> values);

}  // namespace thetalab
