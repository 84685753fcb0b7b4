#include "base/error.h"

#include <new>

namespace thetalab {

// It is called only from a handler. The failure is thrown again, since dynamic_cast cannot read one that was made by
// code without run-time type information.
std::string explain(const std::exception& failure) {
  try {
    throw;
  } catch (const Error&) {
    return failure.what();
  } catch (const std::bad_alloc&) {
    return "The browser has no more memory for this. Your work is unchanged; try a smaller network or fewer rows.";
  } catch (...) {
    return concat("Something went wrong inside the lab (", failure.what(), "). Your work is unchanged.");
  }
}

}  // namespace thetalab
