// A formula with its live numbers, ready to be typeset.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace thetalab::app {

/// A stretch of a formula that stays on one line.
struct Phrase {
  enum class Kind : std::uint8_t { Working, Result, Selected, Remark };

  /// Each # stands for the next value, and each @ for the next value in brackets if it is negative.
  std::string pattern;
  std::vector<double> values;
  std::string caption;  ///< beneath it: where the numbers come from
  Kind kind = Kind::Working;
};

struct Formula {
  const char* id = "";
  const char* title = "";
  const char* help = "";
  std::vector<Phrase> phrases;

  void add(std::string pattern, std::vector<double> values = {}, std::string caption = {},
           Phrase::Kind kind = Phrase::Kind::Working);
  void equals(double value) { add("= #", {value}, {}, Phrase::Kind::Result); }
  void remark(std::string words, std::vector<double> values = {}) {
    add(std::move(words), std::move(values), {}, Phrase::Kind::Remark);
  }
};

}  // namespace thetalab::app
