#include "base/error.h"

#include <new>

namespace thetalab {

std::string explain(const std::exception& failure) {
  if (dynamic_cast<const Error*>(&failure) != nullptr) return failure.what();
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
    return "The browser has no more memory for this. Your work is unchanged; try a smaller network or fewer rows.";
  }
  return concat("Something went wrong inside the lab (", failure.what(), "). Your work is unchanged.");
}

}  // namespace thetalab
