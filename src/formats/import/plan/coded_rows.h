#pragma once

#include "data/data_spec.h"
#include "formats/import/plan/plan.h"

namespace thetalab::importing {

/// Carries out a plan. Means, scales and fills come from the training rows alone.
GivenRows codedRows(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan,
                    const Progress& progress = {});
/// How many inputs and outputs those rows will have.
std::pair<int, int> codedWidths(const Table& table, const Plan& plan);

}  // namespace thetalab::importing
