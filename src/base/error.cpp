#include "base/error.h"

#include <new>

namespace thetalab {

// It is thrown again, since dynamic_cast cannot read one that was made by
// code without run-time type information.
std::string explainCaught() {
  try {
    throw;
  } catch (const Error& failure) {
    return failure.what();
  } catch (const std::bad_alloc&) {
    return "The browser has no more memory for this. Your work is unchanged; try a smaller network or fewer rows.";
  } catch (const std::exception& failure) {
    return concat("Something went wrong inside the lab (", failure.what(), "). Your work is unchanged.");
  }
}

}  // namespace thetalab
