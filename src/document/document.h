#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/packet.h"
#include "data/data_spec.h"
#include "document/restrictions.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

/// What turns an experiment into a task to hand in.
struct Exercise {
  std::string prompt;
  std::string goal;     ///< JSON text, which `lesson` reads
  std::string student;  ///< the name on a hand-in
  bool operator==(const Exercise&) const = default;
};

/// One whole experiment: all that a link, a file, an autosave or an undo entry holds. Copies share their bulk.
struct Document {
  std::string title;
  std::string note;
  DataSpec data;
  Architecture network;
  Weights weights;
  FrozenMask frozen;
  TrainingSettings training;
  std::uint32_t seed = 1;
  Restrictions restrictions;
  std::optional<Exercise> exercise;
  /// An exercise that is being written for it, as JSON text that `lesson` reads. Saves hold it; links and files do not.
  std::string draft;

  bool isFrozen(int parameter) const { return !frozen.empty() && frozen[parameter] != 0; }

  /// Arrays compare by identity, so this is quick, and true only when nothing was replaced.
  bool operator==(const Document&) const = default;
};

/// Throws, naming the cause, unless every part is within its limits and the network fits the data and the weights.
void validate(const Document& document);
/// Throws unless the value may be a weight.
void validateWeight(double value);

}  // namespace thetalab
