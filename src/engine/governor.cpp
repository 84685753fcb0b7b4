#include "engine/governor.h"

namespace thetalab::engine {

void Governor::record(Work work, double seconds) {
  constexpr double kMemory = 0.75;
  constexpr double kClearGain = 1.05;
  if (!isProbing()) {
    usual_ = {usual_.work * kMemory + static_cast<double>(work), usual_.seconds * kMemory + seconds};
    // Having fallen behind what the other way last did, it is not worth waiting out the stay.
    if (++slices_ >= kShortestStay && usual_.rate() * kClearGain < otherRate_) slices_ = stay_;
    return;
  }
  probe_ = {probe_.work + static_cast<double>(work), probe_.seconds + seconds};
  if (++slices_ < stay_ + kProbeSlices) return;
  const double helped = prefersHelp_ ? usual_.rate() : probe_.rate();
  const double alone = prefersHelp_ ? probe_.rate() : usual_.rate();
  const bool prefersHelp = helped > kClearGain * alone;
  otherRate_ = prefersHelp ? alone : helped / kClearGain;
  const int longest = prefersHelp ? kLongestStayHelped : kLongestStayAlone;
  stay_ = prefersHelp == prefersHelp_ ? std::min(4 * stay_, longest) : kShortestStay;
  prefersHelp_ = prefersHelp;
  slices_ = 0;
  usual_ = probe_ = {};
}

}  // namespace thetalab::engine
