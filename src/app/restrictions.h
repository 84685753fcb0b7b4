#pragma once

#include <cstdint>
#include <string_view>

namespace thetalab::app {

struct State;

enum class Access : std::uint8_t { Free, Locked, Hidden };

/// What the document's restrictions leave of the control with this id.
Access accessTo(const State& state, std::string_view id);

}  // namespace thetalab::app
