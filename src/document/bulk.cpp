#include "document/bulk.h"

namespace thetalab {

std::size_t bulkOf(const Document& document) {
  const auto* rows = std::get_if<GivenRows>(&document.data);
  if (rows == nullptr) return 0;
  const auto sizeOf = [](const Split& split) { return split.x.bytes().size() + split.y.bytes().size(); };
  return sizeOf(rows->train) + sizeOf(rows->test);
}

Document withoutBulk(Document document) {
  if (auto* rows = std::get_if<GivenRows>(&document.data)) {
    rows->train = {rows->train.x.slice(0, 1), rows->train.y.slice(0, 1)};
    rows->test = {};
  }
  return document;
}

}  // namespace thetalab
