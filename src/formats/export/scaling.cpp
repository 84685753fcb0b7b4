#include "formats/export/writers.h"

namespace thetalab::exporting {
namespace {

void add(Scaling& scaling, const ColumnCoding& coding, std::size_t width) {
  const bool isNumber = coding.categories.empty();
  scaling.mean.insert(scaling.mean.end(), width, isNumber ? coding.mean : 0);
  scaling.scale.insert(scaling.scale.end(), width, isNumber ? coding.scale : 1);
}

}  // namespace

Scaling inputScaling(const Document& document) {
  Scaling scaling;
  if (const auto* rows = std::get_if<GivenRows>(&document.data)) {
    for (const ColumnCoding& coding : rows->inputs) add(scaling, coding, coding.inputCount());
  }
  return scaling;
}

Scaling outputScaling(const Document& document) {
  Scaling scaling;
  if (const auto* rows = std::get_if<GivenRows>(&document.data)) {
    for (const ColumnCoding& coding : rows->targets) add(scaling, coding, coding.outputCount());
  }
  return scaling;
}

}  // namespace thetalab::exporting
