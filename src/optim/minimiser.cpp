#include "optim/minimiser.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

#include "optim/line_search.h"

namespace thetalab {
namespace {

using Vector = Eigen::VectorXd;

constexpr double kConjugateCurvature = 0.3;
constexpr double kQuasiNewtonCurvature = 0.9;
/// A squared gradient norm below which there is no slope left to follow.
constexpr double kFlat = 1e-60;

std::span<const double> spanOf(const Vector& vector) {
  return {vector.data(), static_cast<std::size_t>(vector.size())};
}

/// The last few steps s and changes of gradient y, which stand in for the inverse Hessian.
class Curvature {
 public:
  explicit Curvature(Eigen::Index size) : capacity_(std::clamp<Eigen::Index>(kMostNumbers / (2 * size), 1, 20)) {}

  bool empty() const { return pairs_.empty(); }
  void clear() { pairs_.clear(); }

  template <class Step, class Change>
  void remember(const Step& s, const Change& y) {
    const double product = s.dot(y);
    if (!(product > 0)) return;
    if (std::ssize(pairs_) < capacity_) {
      pairs_.emplace_back();
    } else {
      std::rotate(pairs_.begin(), pairs_.begin() + 1, pairs_.end());
    }
    pairs_.back().s = s;
    pairs_.back().y = y;
    pairs_.back().product = product;
  }

  /// v becomes H v, by the two-loop recursion (algorithm 7.4).
  void apply(Vector& v) {
    if (empty()) return;
    for (Pair& pair : std::views::reverse(pairs_)) {
      pair.alpha = pair.s.dot(v) / pair.product;
      v -= pair.alpha * pair.y;
    }
    v *= pairs_.back().product / pairs_.back().y.squaredNorm();
    for (const Pair& pair : pairs_) v += (pair.alpha - pair.y.dot(v) / pair.product) * pair.s;
  }

 private:
  /// Bounds the memory, and the time for which the recursion holds up a pause.
  static constexpr Eigen::Index kMostNumbers = 8'000'000;

  struct Pair {
    Vector s;
    Vector y;
    double product = 0;
    double alpha = 0;
  };

  Eigen::Index capacity_;
  std::vector<Pair> pairs_;
};

}  // namespace

class Minimiser::Implementation {
 public:
  Implementation(Optimizer optimizer, Precision precision, std::span<const double> start, std::span<const double> kinks)
      : point(Vector::Map(start.data(), std::ssize(start))),
        trial(point),
        isConjugate_(optimizer == Optimizer::ConjugateGradient),
        noise_(precision == Precision::Single ? 2e-8 : 1e-16),
        kinks_(Vector::Map(kinks.data(), std::ssize(kinks))),
        curvature_(point.size()) {}

  Event tell(double trialCost, std::span<const double> values) {
    const auto trialGradient = Vector::Map(values.data(), std::ssize(values));
    if (gradient_.size() == 0) {
      cost = trialCost;
      gradient_ = trialGradient;
      allowForKinks(gradient_, point);
      return searchDownhill() ? Event::Started : Event::Finished;
    }
    const double step = search_.step();
    const double slope =
        hasKinks() ? rests(trial).select(0, trialGradient).dot(direction_) : trialGradient.dot(direction_);
    const LineSearch::Verdict verdict = search_.tell(trialCost, slope);
    if (search_.best().step == step) bestGradient_ = trialGradient;
    if (verdict == LineSearch::Verdict::TryAgain) {
      moveTrial(search_.step());
      return Event::Searching;
    }
    if (search_.best().step > 0) {
      takeStep();
      return Event::Stepped;
    }
    return !isDownhill_ && searchDownhill() ? Event::Searching : Event::Finished;
  }

  Vector point;
  Vector trial;
  double cost = 0;

 private:
  using Flags = Eigen::Array<bool, Eigen::Dynamic, 1>;

  bool hasKinks() const { return kinks_.size() > 0; }
  /// Which coordinates lie on a kink.
  Flags rests(const Vector& x) const { return x.array() == 0 && kinks_.array() > 0; }

  /// A coordinate leaves its kink only by as much as the rest of the cost pulls harder than the kink holds.
  void allowForKinks(Vector& gradient, const Vector& x) const {
    if (hasKinks()) gradient -= rests(x).select(gradient.cwiseMin(kinks_).cwiseMax(-kinks_), 0);
  }

  void moveTrial(double step) {
    trial = point + step * direction_;
    if (hasKinks()) trial = (trial.array() * point.array() < 0 && kinks_.array() > 0).select(0, trial);
  }

  /// A step that meets a kink says nothing of the smooth cost's curvature along that coordinate.
  void rememberCurvature() {
    if (!hasKinks()) return curvature_.remember(trial - point, bestGradient_ - gradient_);
    const Flags stopped = rests(trial);
    curvature_.remember(Vector(stopped.select(0, trial - point)), Vector(stopped.select(0, bestGradient_ - gradient_)));
  }

  void takeStep() {
    const double step = search_.best().step;
    const double expectedGain = step * search_.origin().slope;
    moveTrial(step);
    allowForKinks(bestGradient_, trial);
    cost = search_.best().cost;
    if (isConjugate_) {
      const double beta = bestGradient_.dot(bestGradient_ - gradient_) / gradient_.squaredNorm();
      direction_ = std::max(beta, 0.0) * direction_ - bestGradient_;
    } else {
      rememberCurvature();
      direction_ = -bestGradient_;
      curvature_.apply(direction_);
    }
    point.swap(trial);
    gradient_.swap(bestGradient_);
    if (hasKinks()) direction_ = (rests(point) && direction_.array() * gradient_.array() >= 0).select(0, direction_);
    const double slope = gradient_.dot(direction_);
    if (!(slope < -kFlat)) return void(searchDownhill());
    isDownhill_ = false;
    // Conjugate directions have no natural length, so the first try expects the last step's gain (equation 3.60).
    const double firstStep = isConjugate_ ? std::min(expectedGain / slope, 100 * step) : 1;
    beginSearch(slope, firstStep, isConjugate_ ? kConjugateCurvature : kQuasiNewtonCurvature);
  }

  /// Forgets earlier directions. False if the ground is flat.
  bool searchDownhill() {
    curvature_.clear();
    direction_ = -gradient_;
    isDownhill_ = true;
    const double steepness = gradient_.squaredNorm();
    const bool slopes = steepness > kFlat;
    beginSearch(-steepness, slopes ? 1 / std::sqrt(steepness) : 0, kConjugateCurvature);
    return slopes;
  }

  void beginSearch(double slope, double firstStep, double curvature) {
    search_ = LineSearch(cost, slope, firstStep, curvature, noise_);
    moveTrial(firstStep);
  }

  bool isConjugate_;
  bool isDownhill_ = true;  ///< whether the direction is the steepest
  double noise_;            ///< in the cost, as a share of it
  Vector kinks_;
  Vector gradient_;
  Vector bestGradient_;
  Vector direction_;
  Curvature curvature_;
  LineSearch search_;
};

Minimiser::Minimiser(Optimizer optimizer, Precision precision, std::span<const double> start,
                     std::span<const double> kinks)
    : implementation_(std::make_unique<Implementation>(optimizer, precision, start, kinks)) {}
Minimiser::Minimiser(Minimiser&&) noexcept = default;
Minimiser& Minimiser::operator=(Minimiser&&) noexcept = default;
Minimiser::~Minimiser() = default;

std::span<const double> Minimiser::trial() const { return spanOf(implementation_->trial); }
std::span<const double> Minimiser::point() const { return spanOf(implementation_->point); }
double Minimiser::cost() const { return implementation_->cost; }

Minimiser::Event Minimiser::tell(double cost, std::span<const double> gradient) {
  return implementation_->tell(cost, gradient);
}

}  // namespace thetalab
