#include "formats/import/arrays/array.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/error.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

double halfPrecision(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10) & 31;
  const int fraction = static_cast<int>(bits) & 1023;
  if (exponent == 31) return kMissing;
  const double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace

double NumberType::read(const std::uint8_t* at) const {
  std::uint64_t bits = 0;
  for (int i = 0; i < bytes; ++i) bits = bits << 8 | at[bigEndian ? i : bytes - 1 - i];
  if (kind == Unsigned) return static_cast<double>(bits);
  const int spare = 64 - 8 * bytes;
  if (kind == Signed) return static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare);
  if (bytes == 2) return halfPrecision(bits);
  return bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
}

int Array::size() const {
  int count = 1;
  for (const int extent : shape) count *= extent;
  return count;
}

bool Array::isVector() const {
  return std::ranges::count_if(shape, [](int extent) { return extent > 1; }) <= 1;
}

int Array::stride(int axis) const {
  int step = 1;
  for (int other = 0; other < rank(); ++other) {
    if (columnMajor ? other < axis : other > axis) step *= shape[other];
  }
  return step;
}

std::string Array::describe() const {
  std::vector<std::string> extents;
  extents.reserve(shape.size());
  for (const int extent : shape) extents.push_back(grouped(extent));
  return concat(name, " (", shape.empty() ? "1" : joined(extents, " × "), ")");
}

int checkedSize(const std::vector<int>& shape, std::string_view name) {
  require(shape.size() <= limits::kAxes, quote(name), " has more than ", limits::kAxes, " dimensions.");
  double bound = 1;
  for (const int extent : shape) bound *= extent < 0 ? HUGE_VAL : std::max(extent, 1);
  require(bound <= limits::kCells, quote(name), " has more than ", grouped(limits::kCells),
          " values, which is the limit.");
  return std::ranges::contains(shape, 0) ? 0 : static_cast<int>(bound);
}

std::string unusable(std::string_view name) {
  return concat(quote(name), " is not an array of real numbers or labels, and is left out.");
}

Bytes ByteReader::take(std::uint64_t count) {
  require(count <= left(), "The file ends too early: it is cut short or damaged.");
  at_ += count;
  return bytes_.slice(at_ - count, count);
}

std::uint32_t ByteReader::whole(int bytes) {
  return static_cast<std::uint32_t>(NumberType{NumberType::Unsigned, bytes, bigEndian_}.read(take(bytes).data()));
}

void appendLetter(std::string& text, double code) {
  if (std::isnan(code) || code < 1 || code > 0x10FFFF) return;  // fixed-width texts are padded with zeros
  const int point = static_cast<int>(code);
  const int extra = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
  text += static_cast<char>(extra == 0 ? point : (0xFF80 >> extra) | (point >> 6 * extra));
  for (int i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((point >> 6 * i) & 0x3F));
}

}  // namespace thetalab::importing
