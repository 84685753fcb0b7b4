// Why a network is not learning, in plain words.
#pragma once

#include <string>
#include <vector>

namespace thetalab::app {

struct State;

struct Diagnosis {
  std::string id;  ///< "diverged", "overfitting", "linear", "identical", "dead" or "saturated"
  std::string title;
  std::string text;
};

/// The gravest first. Empty during training, and for a network that has learned its task.
std::vector<Diagnosis> diagnose(const State& state);

}  // namespace thetalab::app
