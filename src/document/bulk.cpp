#include "document/bulk.h"

#include <zlib.h>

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

std::uint32_t fingerprintOf(std::span<const std::uint8_t> bytes, std::uint32_t before) {
  return bytes.empty() ? before : crc32_z(before, bytes.data(), bytes.size());
}

std::uint32_t fingerprintOfRows(const DataSpec& data) {
  std::uint32_t fingerprint = 0;
  if (const auto* rows = std::get_if<GivenRows>(&data)) {
    for (const Matrix* part : {&rows->train.x, &rows->train.y, &rows->test.x, &rows->test.y}) {
      fingerprint = fingerprintOf(part->bytes().span(), fingerprint);
    }
  }
  return fingerprint;
}

}  // namespace thetalab
