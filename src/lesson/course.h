// The list of lessons, and the glossary.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/field.h"

namespace thetalab::lesson {

struct Listing {
  std::string id;
  std::string part;  ///< its heading in the list
  std::string title;
  std::string summary;
  int minutes = 0;
  int steps = 0;
};

struct Term {
  std::string id;
  std::string title;
  /// In lower case: the ways in which a sentence may mention it, apart from a plural's s.
  std::vector<std::string> words;
};

struct Course {
  std::vector<Listing> lessons;
  std::vector<Term> terms;

  /// Its place in `lessons`. Throws if there is no such lesson.
  int indexOf(std::string_view id) const;
  /// In the order of their first mention. Of terms that overlap, as "learning rate" and "rate" do, the longest counts.
  std::vector<const Term*> termsIn(std::string_view sentence) const;
};

Course readCourse(const Field& field);

}  // namespace thetalab::lesson
