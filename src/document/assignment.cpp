#include "document/assignment.h"

#include <limits>

namespace thetalab {

// The Hungarian method by shortest augmenting paths, in O(size³). Each row in turn is put in a spare column, from which
// Dijkstra's search over costs less the rows' and columns' prices finds the cheapest way to a free column.
std::vector<int> cheapestAssignment(std::span<const double> costs, int size) {
  constexpr int kFree = -1;
  const int spare = size;
  std::vector<double> rowPrice(size);
  std::vector<double> columnPrice(size + 1);
  std::vector<int> rowIn(size + 1, kFree);
  std::vector<int> cameFrom(size);
  for (int newRow = 0; newRow < size; ++newRow) {
    std::vector<double> slack(size, std::numeric_limits<double>::infinity());
    std::vector<bool> reached(size + 1);
    int column = spare;
    for (rowIn[spare] = newRow; rowIn[column] != kFree;) {
      reached[column] = true;
      const int row = rowIn[column];
      int nearest = kFree;
      for (int other = 0; other < size; ++other) {
        if (reached[other]) continue;
        const double reduced = costs[row * size + other] - rowPrice[row] - columnPrice[other];
        if (reduced < slack[other]) {
          slack[other] = reduced;
          cameFrom[other] = column;
        }
        if (nearest == kFree || slack[other] < slack[nearest]) nearest = other;
      }
      const double step = slack[nearest];
      for (int other = 0; other <= size; ++other) {
        if (reached[other]) {
          rowPrice[rowIn[other]] += step;
          columnPrice[other] -= step;
        } else {
          slack[other] -= step;
        }
      }
      column = nearest;
    }
    for (; column != spare; column = cameFrom[column]) rowIn[column] = rowIn[cameFrom[column]];
  }
  std::vector<int> columnOf(size);
  for (int column = 0; column < size; ++column) columnOf[rowIn[column]] = column;
  return columnOf;
}

}  // namespace thetalab
