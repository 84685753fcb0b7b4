#pragma once

#include <vector>

#include "formats/import/plan/column_facts.h"

namespace thetalab::importing {

/// The columns most likely to be what the table is about: by name, then by position and content.
std::vector<int> defaultTargets(const Table& table, const std::vector<ColumnFacts>& facts);

}  // namespace thetalab::importing
