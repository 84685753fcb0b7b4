#pragma once

#include <string>
#include <vector>

#include "formats/import/plan/plan.h"

namespace thetalab::importing {

/// Deals `rows` to the plan's training and test rows, and returns a note on how. Each class gives the same share to
/// the test rows, and both lists keep the file's order.
std::string splitRows(const Table& table, const std::vector<int>& rows, const Choices& choices, Plan& plan);

}  // namespace thetalab::importing
