// A network as files for other programs. `docs/sharing.md` describes each.
#pragma once

#include <vector>

#include "document/document.h"

namespace thetalab::exporting {

Bytes numpyScript(const Document& document);
Bytes matFile(const Document& document);
Bytes onnxModel(const Document& document);
/// A line for each row, with its targets and the network's outputs.
Bytes predictionsCsv(const Document& document, const Split& train, const Split& test);

/// input = (original − mean) / scale. Both are empty unless the rows were coded from a table.
struct Scaling {
  std::vector<double> mean;
  std::vector<double> scale;
};
/// One entry for each of the network's inputs, and for each of its outputs.
Scaling inputScaling(const Document& document);
Scaling outputScaling(const Document& document);

}  // namespace thetalab::exporting
