// IDX, the format of MNIST: two zeros, a type, a rank, the extents and the elements, all big-endian.
#include "base/error.h"
#include "formats/import/arrays/array_files.h"

namespace thetalab::importing {
namespace {

std::optional<NumberType> typeOf(int code) {
  if (code == 0x08) return NumberType{NumberType::Unsigned, 1, true};
  if (code == 0x09) return NumberType{NumberType::Signed, 1, true};
  if (code == 0x0B || code == 0x0C) return NumberType{NumberType::Signed, code == 0x0B ? 2 : 4, true};
  if (code == 0x0D || code == 0x0E) return NumberType{NumberType::Real, code == 0x0D ? 4 : 8, true};
  return std::nullopt;
}

}  // namespace

bool isIdxFile(const Bytes& file) {
  return file.size() >= 8 && file[0] == 0 && file[1] == 0 && typeOf(file[2]) && file[3] >= 1 && file[3] <= 4;
}

Arrays readIdxFile(const Bytes& file, const std::string& name) {
  require(isIdxFile(file), "This is not an IDX file.");
  ByteReader reader(file, true);
  reader.take(4);
  Array array{.name = name, .type = *typeOf(file[2])};
  for (int axis = 0; axis < file[3]; ++axis) array.shape.push_back(static_cast<int>(reader.whole(4)));
  array.data = reader.take(static_cast<std::uint64_t>(checkedSize(array.shape, name)) * array.type.bytes);
  require(reader.left() == 0, "The file is longer than its header says: it is damaged.");
  return {{array}};
}

}  // namespace thetalab::importing
