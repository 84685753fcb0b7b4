// Takes what a file offers into an experiment. Unlike the readers, this runs on the page.
#pragma once

#include "document/document.h"
#include "formats/import/offer.h"
#include "formats/import/table.h"

namespace thetalab::importing {

struct Adoption {
  Document document;
  Notes notes;  ///< on what became of the network
};

/// A new experiment on these data, with a network and settings that suit them. Images that the present network already
/// fits replace only the data, so that weights and digits can be opened in either order. Weights that came with
/// the data make the network.
Adoption adoptData(const Document& present, const OfferedData& data, const std::string& fileName);

/// Reshapes the network to the weights. `examples` are the present training rows, if they are at hand. Weights for
/// digits bring the built-in digits with them; any others must fit the present data, or this throws.
Adoption adoptWeights(const Document& present, const OfferedWeights& weights, const Split* examples);

}  // namespace thetalab::importing
