#include "formats/import/words.h"

#include <algorithm>

#include "base/text.h"

namespace thetalab::importing {

std::vector<std::string> wordsOf(std::string_view name) {
  const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto inWord = [](char letter) { return isLetter(letter) || isDigit(letter) || (letter & 0x80) != 0; };
  std::vector<std::string> words;
  char last = ' ';
  for (const char letter : name) {
    if (inWord(letter)) {
      if (!inWord(last) || isDigit(letter) != isDigit(last) || (isCapital(letter) && !isCapital(last))) {
        words.emplace_back();
      }
      words.back() += letter;
    }
    last = letter;
  }
  for (std::string& word : words) word = lowercase(word);
  return words;
}

int placeIn(std::string_view list, std::string_view word) {
  for (int place = 0; !list.empty(); ++place) {
    const std::size_t end = std::min(list.find(' '), list.size());
    if (list.substr(0, end) == word) return place;
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return -1;
}

bool mentions(std::string_view name, std::string_view list) {
  return std::ranges::any_of(wordsOf(name), [list](const std::string& word) { return isOneOf(word, list); });
}

std::string stemOf(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  const std::size_t dot = path.rfind('.');
  return std::string(dot == 0 ? path : path.substr(0, dot));
}

}  // namespace thetalab::importing
