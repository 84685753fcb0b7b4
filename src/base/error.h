// Failures are exceptions whose message is written for the user. They are caught at the doors: `update` on the page,
// and the message loop in each worker.
#pragma once

#include <exception>
#include <stdexcept>
#include <string>

#include "base/text.h"

namespace thetalab {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
  throw Error(concat(parts...));
}

template <class... Parts>
void require(bool holds, const Parts&... parts) {
  if (!holds) fail(parts...);
}

/// What to tell the user about the exception that is being handled.
std::string explainCaught();

}  // namespace thetalab
