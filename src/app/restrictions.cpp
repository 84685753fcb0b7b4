#include "app/restrictions.h"

#include <algorithm>

#include "app/state.h"

namespace thetalab::app {

Access accessTo(const State& state, std::string_view id) {
  const auto names = [id](const std::string& pattern) { return !pattern.empty() && covers(pattern, id); };
  const Restrictions& restrictions = state.document.restrictions;
  if (std::ranges::any_of(restrictions.hidden, names)) return Access::Hidden;
  return std::ranges::any_of(restrictions.locked, names) ? Access::Locked : Access::Free;
}

}  // namespace thetalab::app
