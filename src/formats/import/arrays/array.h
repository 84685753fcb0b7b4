// The variables of MATLAB, Octave, NumPy and IDX files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/shared_array.h"
#include "formats/import/table.h"

namespace thetalab::importing {

struct NumberType {
  enum Kind : std::uint8_t { Signed, Unsigned, Real };
  Kind kind = Real;
  int bytes = 8;
  bool bigEndian = false;

  double read(const std::uint8_t* at) const;
};

struct Array {
  std::string name;
  std::vector<int> shape;
  bool columnMajor = false;  ///< the first index runs fastest
  bool fromMatlab = false;
  NumberType type;
  Bytes data;
  /// One for each element, in place of `data`, if the array holds text.
  std::vector<std::string> texts;

  int size() const;
  int rank() const { return static_cast<int>(shape.size()); }
  /// Whether at most one axis is longer than 1.
  bool isVector() const;
  /// The distance in elements between neighbours along an axis.
  int stride(int axis) const;
  double at(int index) const { return type.read(data.data() + static_cast<std::size_t>(index) * type.bytes); }
  /// "X (5,000 × 400)".
  std::string describe() const;
};

struct Arrays {
  std::vector<Array> all;
  Notes notes;
};

/// Checks a shape that a file claims, and returns its number of elements.
int checkedSize(const std::vector<int>& shape, std::string_view name);
/// The note for a variable of a kind that cannot be used.
std::string unusable(std::string_view name);

/// Reads a file from front to back, and throws if it ends early.
class ByteReader {
 public:
  ByteReader(Bytes bytes, bool bigEndian) : bytes_(std::move(bytes)), bigEndian_(bigEndian) {}

  std::size_t left() const { return bytes_.size() - at_; }
  bool bigEndian() const { return bigEndian_; }
  Bytes take(std::uint64_t count);
  /// An unsigned number of 1, 2 or 4 bytes.
  std::uint32_t whole(int bytes);

 private:
  Bytes bytes_;
  bool bigEndian_;
  std::size_t at_ = 0;
};

/// Appends a Unicode code point as UTF-8.
void appendLetter(std::string& text, double code);

}  // namespace thetalab::importing
