#include "nn/gradient_check.h"

#include <cmath>

#include "base/error.h"
#include "nn/loss_probe.h"
#include "nn/objective.h"
#include "nn/penalty.h"
#include "nn/scorer.h"

namespace thetalab {
namespace {

/// The course's ε. The finer one is tried where that straddles a kink, or is too coarse for the cost's curvature.
constexpr double kEpsilons[] = {1e-4, 1e-6};
constexpr double kLeastDivisor = 1e-3;
/// Of all the forward passes together: about half a second.
constexpr Work kAllowance = 6'000'000'000;
constexpr int kMostParameters = 200;

/// Every parameter, or about `most` of them, with weights and biases from each layer.
std::vector<int> chooseParameters(const Plan& plan, int most) {
  if (plan.parameterCount <= most) return sampleRows(plan.parameterCount, most);
  const auto layers = std::ranges::count_if(plan.stages, [](const Stage& stage) { return stage.layout.count() > 0; });
  const int each = std::max(2, most / static_cast<int>(layers));
  std::vector<int> chosen;
  for (const Stage& stage : plan.stages) {
    const LayerLayout& layout = stage.layout;
    const std::vector<int> biases = sampleRows(layout.units, std::max(1, each / 5));
    for (const int i : sampleRows(layout.weightCount(), each - static_cast<int>(biases.size()))) {
      chosen.push_back(layout.offset + i);
    }
    for (const int unit : biases) chosen.push_back(layout.biasIndex(unit));
  }
  return chosen;
}

/// The more ReLUs and pools the rows pass through, the surer it is that one lies within ε of its kink.
int rowsToUse(const Plan& plan, int parameters) {
  constexpr Work kMostKinks = 40'000;
  Work kinks = 1;
  for (const Stage& stage : plan.stages) {
    const Activation activation = stage.layer.activation;
    if (activation == Activation::Relu || activation == Activation::LeakyRelu) kinks += stage.out.width;
    if (stage.layer.kind == LayerKind::Pool) kinks += stage.out.width;
  }
  const Work affordable = kAllowance / (3 * Work{parameters} * (plan.rowWork + 1000));
  return static_cast<int>(std::max<Work>(1, std::min(affordable, kMostKinks / kinks)));
}

}  // namespace

std::span<const Name> namesOf(Mistake) {
  static constexpr Name kNames[] = {{"none", "No mistake"},
                                    {"regularised-bias", "Regularise the biases too"},
                                    {"missing-derivative", "Leave out g′(z)"},
                                    {"missing-mean", "Forget to divide by m"},
                                    {"missing-penalty", "Leave out the λ term"}};
  return kNames;
}

class GradientChecker::Implementation {
 public:
  Implementation(const Architecture& network, const Weights& weights, const Split& train,
                 const TrainingSettings& settings, Mistake mistake)
      : layout_(layoutOf(network)), weights_(weights), penalty_(settings, train.rows()), mistake_(mistake) {
    requireFit(network, train);
    const Plan plan(network, simd::kLanes<double>);
    chosen_ = chooseParameters(plan, std::clamp<Work>(kAllowance / (12 * plan.rowWork), 8, kMostParameters));
    const std::vector<int> sample = sampleRows(train.rows(), rowsToUse(plan, static_cast<int>(chosen_.size())));
    const Split rows{train.x.select(sample), train.y.select(sample)};
    result_.rows = rows.rows();
    objective_ =
        Objective::make(network, rows, Precision::Double, {}, {.skipsSlopes = mistake == Mistake::MissingDerivative});
    objective_->begin(weights.span());
    probe_.emplace(network, weights, rows);
  }

  std::optional<GradientCheck> advance(Budget& budget) {
    if (objective_) {
      if (!objective_->advance(budget)) return std::nullopt;
      takeAnalytic();
    }
    if (!centre_) centre_ = probe_->read(0, 0, budget);
    if (!centre_) return std::nullopt;
    while (next_ < std::ssize(chosen_)) {
      const double epsilon = kEpsilons[attempt_];
      if (!above_) above_ = probe_->read(chosen_[next_], epsilon, budget);
      if (!above_) return std::nullopt;
      const auto below = probe_->read(chosen_[next_], -epsilon, budget);
      if (!below) return std::nullopt;
      compare(*std::exchange(above_, std::nullopt), *below, epsilon);
    }
    double difference = 0;
    double sum = 0;
    for (const auto& [index, analytic, numeric] : result_.checked) {
      requireFiniteGradient({&numeric, 1});
      difference += (numeric - analytic) * (numeric - analytic);
      sum += (numeric + analytic) * (numeric + analytic);
    }
    result_.relativeDifference = std::sqrt(difference) / std::max(std::sqrt(sum), kLeastDivisor);
    return result_;
  }

 private:
  bool isBias(int index) const { return layout_.placeOf(index).isBias(); }

  void takeAnalytic() {
    for (const int index : chosen_) {
      double slope = objective_->gradient()[index] * (mistake_ == Mistake::MissingMean ? result_.rows : 1);
      const bool isPenalised =
          isBias(index) ? mistake_ == Mistake::RegularisedBias : mistake_ != Mistake::MissingPenalty;
      if (isPenalised) penalty_.addGradient(&weights_[index], 1, &slope);
      analytic_.push_back(slope);
    }
    requireFiniteGradient(analytic_);
    objective_.reset();
  }

  void compare(const LossProbe::Reading& above, const LossProbe::Reading& below, double epsilon) {
    const int index = chosen_[next_];
    const double weight = weights_[index];
    const double analytic = analytic_[next_];
    const bool crossesZero = !isBias(index) && penalty_.kink() > 0 && std::abs(weight) < epsilon;
    if (!crossesZero && above.branch == centre_->branch && below.branch == centre_->branch) {
      const double penalty = isBias(index) ? 0 : penalty_.of(weight + epsilon) - penalty_.of(weight - epsilon);
      const double numeric = (above.loss - below.loss + penalty) / (2 * epsilon);
      if (!numeric_ || std::abs(numeric - analytic) < std::abs(*numeric_ - analytic)) numeric_ = numeric;
    }
    const bool agrees = numeric_ && std::abs(*numeric_ - analytic) <= 1e-8 * std::abs(analytic) + 1e-10;
    if (!agrees && ++attempt_ < std::ssize(kEpsilons)) return;
    if (numeric_) {
      result_.checked.push_back({index, analytic, *numeric_});
    } else {
      ++result_.skipped;
    }
    numeric_.reset();
    attempt_ = 0;
    ++next_;
  }

  ParameterLayout layout_;
  Weights weights_;
  Penalty penalty_;
  Mistake mistake_;
  std::vector<int> chosen_;
  std::vector<double> analytic_;
  std::unique_ptr<Objective> objective_;
  std::optional<LossProbe> probe_;
  std::optional<LossProbe::Reading> centre_;
  std::optional<LossProbe::Reading> above_;
  std::optional<double> numeric_;
  int next_ = 0;
  int attempt_ = 0;
  GradientCheck result_;
};

GradientChecker::GradientChecker(const Architecture& network, const Weights& weights, const Split& train,
                                 const TrainingSettings& settings, Mistake mistake)
    : implementation_(std::make_unique<Implementation>(network, weights, train, settings, mistake)) {}

GradientChecker::~GradientChecker() = default;

std::optional<GradientCheck> GradientChecker::advance(Budget& budget) { return implementation_->advance(budget); }

GradientCheck checkGradient(const Architecture& network, const Weights& weights, const Split& train,
                            const TrainingSettings& settings, Mistake mistake) {
  Budget unlimited;
  return *GradientChecker(network, weights, train, settings, mistake).advance(unlimited);
}

}  // namespace thetalab
