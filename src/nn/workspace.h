// Everything that one thread needs to take a block of rows through a network and back.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/matrix.h"
#include "math/buffer.h"
#include "nn/plan.h"

namespace thetalab {

enum class Purpose : std::uint8_t {
  Predict,
  Train,  ///< also keeps every δ
  Trace,  ///< and every z
};

template <class T>
struct Workspace {
  Workspace(const Plan& plan, int rows, Purpose purpose);

  int rows;
  /// One for each plane. δ is ∂loss / ∂z. Training points some of these at memory that outlives the block.
  std::vector<Rows<T>> a;
  std::vector<Rows<T>> delta;
  /// One for each plane, and null unless it is kept. The output's, the logits, always are.
  std::vector<Rows<T>> z;
  /// For the plane after a dropout layer: 0 where a unit was dropped, and 1 / (1 − rate) elsewhere.
  std::vector<Rows<T>> kept;
  Rows<T> inputs;  ///< the workspace's own room for plane 0
  Rows<T> targets;
  T* patches = nullptr;
  /// Room for a row of outputs and a row of targets.
  std::vector<double> judged;

 private:
  Rows<T> allocate(int count, int stride);

  std::vector<Buffer<T>> buffers_;
};

/// Rows of a data set: those that `order` lists from `first` on, or consecutive ones if it is null.
struct RowRange {
  const int* order = nullptr;
  int first = 0;
  int count = 0;

  int operator[](int i) const { return order == nullptr ? first + i : order[first + i]; }
  RowRange part(int from, int most) const { return {order, first + from, std::min(most, count - from)}; }
};

/// Converts rows of a matrix into a plane.
template <class T>
void loadRows(const Matrix& from, const RowRange& rows, const Plane& plane, Rows<T> to);

/// The matrix's own rows, where a product can read them as they are: consecutive, in T, and with a Buffer's slack.
template <class T>
std::optional<Rows<const T>> rowsInPlace(const Matrix& from, const RowRange& rows) {
  constexpr Element kElement = std::is_same_v<T, float> ? Element::Float : Element::Double;
  const auto after = static_cast<std::size_t>(from.rows() - rows.first - rows.count) * from.columns();
  if (rows.order != nullptr || from.element() != kElement || after < Buffer<T>::kSlack) return std::nullopt;
  return Rows<const T>{from.stored<T>(rows.first), from.columns()};
}

/// Moves one example that has just been written compactly to the plane's places.
template <class T>
void spreadChannels(const Plane& plane, T* row);

/// Writes `rows` × the plane's size numbers, without the padding. An overflow becomes the largest finite number.
template <class T>
void readRows(const Plane& plane, Rows<T> from, int rows, double* to);

}  // namespace thetalab
