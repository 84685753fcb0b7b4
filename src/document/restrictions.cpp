#include "document/restrictions.h"

#include <algorithm>

namespace thetalab {

std::span<const Name> namesOf(Access) {
  static constexpr Name kNames[] = {{"free", "Free"}, {"locked", "Locked"}, {"hidden", "Hidden"}};
  return kNames;
}

bool covers(std::string_view pattern, std::string_view id) {
  return id.starts_with(pattern) && (id.size() == pattern.size() || id[pattern.size()] == '.');
}

Access accessTo(const Restrictions& restrictions, std::string_view id) {
  const auto names = [id](const std::string& pattern) { return !pattern.empty() && covers(pattern, id); };
  if (std::ranges::any_of(restrictions.hidden, names)) return Access::Hidden;
  return std::ranges::any_of(restrictions.locked, names) ? Access::Locked : Access::Free;
}

}  // namespace thetalab
