#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/import/arrays/array.h"

namespace thetalab::importing {

/// An array seen as examples along one axis, each with a value for every index of the other axes.
struct ArrayRows {
  const Array* array = nullptr;
  int axis = 0;

  int rows() const { return array->shape[axis]; }
  int width() const { return array->size() / rows(); }
  /// The shape of one example, if it has two or three axes.
  std::optional<Shape> image() const;
  /// Where each value is, relative to its example's first. An image's run by row, then column, then channel.
  std::vector<int> offsets() const;
  /// Whether the first or last column holds a few whole numbers.
  bool hasClassesAtAnEnd() const;
};

struct Examples {
  ArrayRows inputs;
  ArrayRows labels;  ///< may have no array
};

/// The parts one after another. All but the first are test rows. One-hot labels become one column of classes.
Table tableOf(std::span<const Examples> parts);

}  // namespace thetalab::importing
