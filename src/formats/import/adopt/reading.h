// What a file of weights leaves unsaid, and how trying it on the data settles that.
#pragma once

#include <optional>

#include "formats/import/adopt/adopt.h"

namespace thetalab::importing {

struct Reading {
  bool byColumn = false;             ///< the weights take an image's pixels column by column
  bool zeroLast = false;             ///< the last of ten outputs is the digit 0
  std::optional<Activation> hidden;  ///< in place of the network's own
};

/// `usual`, unless another reading of the document's weights plainly does better on the examples.
Reading bestReading(const Document& document, const Split& examples, const Reading& usual);
/// The same for weights that are in use, whose activations are known.
Reading bestPixelOrder(const Document& document, const Split& examples);
/// Rearranges the weights to the lab's order, and notes what it did.
void applyReading(Adoption& adoption, const Reading& reading);

}  // namespace thetalab::importing
