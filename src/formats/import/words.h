// What the names of columns, variables and files suggest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace thetalab::importing {

inline bool isLetter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

/// "PassengerId_2" -> {"passenger", "id", "2"}.
std::vector<std::string> wordsOf(std::string_view name);
/// The place of `word` in a list such as "id key index", or −1.
int placeIn(std::string_view list, std::string_view word);
inline bool isOneOf(std::string_view word, std::string_view list) { return placeIn(list, word) >= 0; }
/// Whether any word of the name is in the list.
bool mentions(std::string_view name, std::string_view list);
/// "data/X.npy" -> "X".
std::string stemOf(std::string_view path);

}  // namespace thetalab::importing
