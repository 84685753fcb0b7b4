#include "lesson/course.h"

#include <algorithm>

#include "base/error.h"

namespace thetalab::lesson {
namespace {

bool isLetterAt(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
}

bool beginsWithWord(std::string_view text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  return !isLetterAt(text, word.size() + (text.substr(word.size()).starts_with('s') ? 1 : 0));
}

}  // namespace

int Course::indexOf(std::string_view id) const {
  const auto found = std::ranges::find(lessons, id, &Listing::id);
  require(found != lessons.end(), "There is no lesson called \"", id.substr(0, 60), "\". Lessons lists them all.");
  return static_cast<int>(found - lessons.begin());
}

std::vector<const Term*> Course::termsIn(std::string_view sentence) const {
  const std::string text = lowercase(sentence);
  std::vector<const Term*> found;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at > 0 && isLetterAt(text, at - 1)) continue;
    const Term* longest = nullptr;
    std::size_t length = 1;
    for (const Term& term : terms) {
      for (const std::string& word : term.words) {
        if (word.size() <= length || !beginsWithWord(std::string_view(text).substr(at), word)) continue;
        longest = &term;
        length = word.size();
      }
    }
    if (longest != nullptr && !std::ranges::contains(found, longest)) found.push_back(longest);
    at += length - 1;
  }
  return found;
}

Course readCourse(const Field& field) {
  Course course;
  for (const Field& item : field["lessons"].items()) {
    course.lessons.push_back({item["id"].text(), item["part"].text(), item["title"].text(), item["summary"].text(),
                              item["minutes"].integer(), item["steps"].integer()});
  }
  for (const Field& item : field["terms"].items()) {
    course.terms.push_back({item["id"].text(), item["title"].text(), item["words"].texts()});
  }
  return course;
}

}  // namespace thetalab::lesson
