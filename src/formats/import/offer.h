// What a file has to give, once it is read. The importer's worker makes an offer, and the page adopts it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/field.h"
#include "data/data_spec.h"

namespace thetalab::importing {

struct OfferedLayer {
  Matrix w;  ///< (inputs, units)
  Matrix b;  ///< (1, units)
};

struct OfferedWeights {
  std::vector<OfferedLayer> layers;     ///< without a `network`, each takes the units of the one before
  bool fromTheta = false;               ///< in the course's convention
  std::vector<Activation> activations;  ///< one for each layer, if the file names them
  std::optional<Architecture> network;  ///< if the file describes it

  int inputs() const { return network ? network->input.size() : layers.front().w.rows(); }
  int outputs() const { return layers.back().w.columns(); }
};

struct OfferedData {
  GivenRows rows;
  bool isTruthTable = false;
  bool isCourseDigits = false;
  std::optional<OfferedWeights> weights;  ///< that came with the rows, and fit them
};

struct OfferedExperiment {
  Bytes encoded;
};

struct Offer {
  std::string name;  ///< of the file
  std::variant<OfferedData, OfferedWeights, OfferedExperiment> content;
};

Packet pack(const Offer& offer);
Offer unpackOffer(const Field& field);

}  // namespace thetalab::importing
