#pragma once

#include <span>
#include <string_view>

namespace thetalab::reader {

/// One way of writing a digit, about 100 high with y down.
///
///   x,y       a point that a smooth curve passes through
///   x,y~x,y   a point anywhere between these two
///   ;         a corner at the last point
///   |         the pen is lifted; `|?` starts a stroke that is written half of the time
struct Form {
  int digit;
  std::string_view path;
};

/// Sorted by digit.
std::span<const Form> forms();

}  // namespace thetalab::reader
