#pragma once

#include <string>

#include "engine/messages.h"

namespace thetalab::engine {

/// Why the step after `progress` diverged, and what to try.
std::string adviseOnDivergence(const TrainingSettings& settings, const Split& train, const Progress& progress);

}  // namespace thetalab::engine
