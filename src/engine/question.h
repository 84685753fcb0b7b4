// The requests that have one answer. Each is worked out a budget at a time.
#pragma once

#include <functional>
#include <optional>

#include "engine/messages.h"
#include "nn/budget.h"

namespace thetalab::engine {

using Answer = decltype(Reply::body);
/// Gives the answer once there is one.
using Question = std::function<std::optional<Answer>(Budget&)>;

/// Each throws if the job is not valid or does not fit the data.
Question pose(const Evaluate& request, const Dataset& data);
Question pose(const ComputeGradient& request, const Dataset& data);
Question pose(const CheckGradient& request, const Dataset& data);
Question pose(const Trial& request, const Dataset& data);
Question pose(const Rehearse& request, const Dataset& data);

}  // namespace thetalab::engine
