// Controls that an instructor has taken away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"

namespace thetalab {

/// Each entry is a pattern of controls' ids, as `covers` reads it.
struct Restrictions {
  std::vector<std::string> hidden;
  std::vector<std::string> locked;
  bool operator==(const Restrictions&) const = default;
};

enum class Access : std::uint8_t { Free, Locked, Hidden };
std::span<const Name> namesOf(Access);

/// Whether `pattern` is this id, or a prefix of it that ends at a dot.
bool covers(std::string_view pattern, std::string_view id);
/// What the restrictions leave of the control with this id.
Access accessTo(const Restrictions& restrictions, std::string_view id);

}  // namespace thetalab
