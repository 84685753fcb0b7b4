// One run of training, over any number of Trains: when to stop, and when to add a point to the curves.
#pragma once

#include <memory>
#include <optional>

#include "engine/learner.h"
#include "engine/meter.h"

namespace thetalab::engine {

/// Throws, naming the cause, unless the job is whole and fits the data.
void validate(const Job& job, const Dataset& data);

class Run {
 public:
  Run(Job job, const Dataset& data, const Progress& from);

  const Job& job() const { return job_; }
  /// Goes on with a job for the same network. Empty weights mean the run's own. If nothing differs, nothing is lost,
  /// not even half a step.
  void adopt(Job job);
  /// Sets the end, counted from the present progress.
  void aim(const Until& until);

  /// Says why training has ended, once it has and its last point is measured.
  std::optional<Stop> advance(Budget& budget);
  /// Ends at once, with a quick last point. It counts as a pause unless training had just ended anyway.
  Stop pause();
  /// Whether a step has been taken or a point measured since the last snapshot.
  bool hasNews() const { return progress_.steps != snapshotStep_ || !curve_.empty(); }
  /// Hands over the curve's new points.
  Snapshot snapshot(std::optional<Stop> stopped);

 private:
  enum class Errand : std::uint8_t { None, Point, Check };

  /// The lowest cost so far, and how many checks in a row have failed to beat it by much.
  struct Plateau {
    double best = std::numeric_limits<double>::infinity();
    int strikes = 0;
    std::int64_t nextStep = 0;
  };

  Weights weights();
  double epochs() const;
  void hireLearner();
  std::optional<Stop> proceed(Budget& budget);
  void train(Budget& budget);
  bool runErrand(Budget& budget);
  void considerPoint(const Budget& budget);
  void beginPoint(std::optional<Tally> recent, bool withTest);
  void beginLastPoint(bool withTest);
  void planCheck();
  void judge(const CurvePoint& point);

  Job job_;  ///< with the weights as they were last given
  Dataset data_;
  Progress from_;
  Progress progress_;
  BatchOrder order_;
  std::optional<Meter> meter_;
  std::unique_ptr<Learner> learner_;  ///< null after divergence
  Weights weights_;
  std::int64_t weightsStep_;  ///< the step that `weights_` date from

  std::int64_t snapshotStep_ = -1;

  Until until_;
  Milestone end_;
  double endSeconds_ = 0;
  std::optional<Stop> ending_;
  std::string advice_;
  std::int64_t checkExamples_ = 0;  ///< when the accuracy or convergence is next looked at
  Plateau plateau_;

  Errand errand_ = Errand::None;
  std::vector<CurvePoint> curve_;
  std::int64_t pointStep_ = -1;  ///< of the last point
  std::int64_t nextPointStep_;
  double pointSeconds_ = 0;  ///< spent on points without the test rows
  double testSeconds_ = 0;   ///< and with them
  bool pointHasTest_ = false;
};

}  // namespace thetalab::engine
