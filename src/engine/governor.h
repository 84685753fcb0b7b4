#pragma once

#include "nn/budget.h"

namespace thetalab::engine {

/// Decides, slice by slice, whether to use helper threads. They change no result, but they can cost time: when the
/// network is small, or the other cores are busy. So it times both ways, keeps to the quicker, and now and then tries
/// the other again.
class Governor {
 public:
  bool wantsHelp() const { return isProbing() ? !prefersHelp_ : prefersHelp_; }
  /// Records a full slice, run the way that `wantsHelp` said.
  void record(Work work, double seconds);

 private:
  static constexpr int kShortestStay = 3;
  static constexpr int kLongestStayHelped = 192;
  /// Shorter, since nothing tells a lone thread that another core has come free.
  static constexpr int kLongestStayAlone = 48;
  static constexpr int kProbeSlices = 2;

  struct Effort {
    double work = 0;
    double seconds = 0;
    double rate() const { return work / seconds; }
  };

  bool isProbing() const { return slices_ >= stay_; }

  bool prefersHelp_ = true;
  int stay_ = kShortestStay;  ///< slices between probes
  int slices_ = 0;
  Effort usual_;  ///< lately, the preferred way
  Effort probe_;
  double otherRate_ = 0;  ///< when the other way was last tried
};

}  // namespace thetalab::engine
