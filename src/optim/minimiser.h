// Conjugate gradient (Polak-Ribière) and L-BFGS on one line search, after chapters 5 and 7 of Nocedal and Wright.
// The caller owns the loop: it evaluates the cost at `trial()` and tells the result.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "model/training_settings.h"

namespace thetalab {

class Minimiser {
 public:
  enum class Event : std::uint8_t {
    Started,    ///< the starting point has been evaluated
    Searching,  ///< the line search goes on
    Stepped,    ///< an iteration has ended at a lower cost
    Finished,   ///< no step can lower the cost; tell it nothing more
  };

  /// `optimizer` is one that searches lines, and `precision` is that of the cost. If the cost includes Σ kᵢ |xᵢ|, with
  /// a slope of 0 at 0, `kinks` gives each kᵢ. A step then stops a coordinate at 0 and does not carry it across, as in
  /// Andrew and Gao's OWL-QN.
  Minimiser(Optimizer optimizer, Precision precision, std::span<const double> start,
            std::span<const double> kinks = {});
  Minimiser(Minimiser&&) noexcept;
  Minimiser& operator=(Minimiser&&) noexcept;
  ~Minimiser();

  std::span<const double> trial() const;
  /// The cost may be infinite, except at the start.
  Event tell(double cost, std::span<const double> gradient);

  /// Where the last iteration ended, and the cost there.
  std::span<const double> point() const;
  double cost() const;

 private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace thetalab
