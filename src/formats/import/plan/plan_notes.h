#pragma once

#include "formats/import/plan/plan.h"

namespace thetalab::importing {

/// All that the user is told of a table and its plan. What was lost or doubtful comes before what is routine.
Notes notesOn(const Table& table, const std::vector<ColumnFacts>& facts, const Plan& plan,
              const std::string& splitNote);

}  // namespace thetalab::importing
