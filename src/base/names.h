#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace thetalab {

/// One value of an enum: its `id` in setups and links, which never changes, and its `title` on screen.
/// A table of these lists the values in the enum's order, and `namesOf(Enum)` returns it.
struct Name {
  std::string_view id;
  std::string_view title;
};

template <class Enum>
std::string_view idOf(Enum value) {
  return namesOf(value)[static_cast<std::size_t>(value)].id;
}

template <class Enum>
std::string_view titleOf(Enum value) {
  return namesOf(value)[static_cast<std::size_t>(value)].title;
}

}  // namespace thetalab
