#pragma once

#include <string>

#include "model/training_settings.h"
#include "nn/gradient_check.h"

namespace thetalab::app {

struct CheckVerdict {
  bool passes = false;
  std::string text;
};

/// Judges a check against the course's pass mark, and says why a planted mistake went unnoticed.
CheckVerdict judgeCheck(const GradientCheck& check, Mistake mistake, const TrainingSettings& settings);

}  // namespace thetalab::app
