#pragma once

#include <span>
#include <vector>

namespace thetalab {

/// costs (size, size) -> for each row a column of its own, such that the sum of their costs is the least possible.
std::vector<int> cheapestAssignment(std::span<const double> costs, int size);

}  // namespace thetalab
