// NumPy's .npy: a magic string, a version, a Python dictionary of descr, fortran_order and shape, and the elements.
#include <algorithm>

#include "base/error.h"
#include "formats/import/arrays/array_files.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

constexpr std::string_view kDamaged = "The header of the NumPy file is damaged.";

/// The rest of the header, from the value of a key.
std::string_view valueOf(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  require(colon != std::string_view::npos, kDamaged);
  return trimmed(header.substr(colon + 1));
}

int wholeNumber(std::string_view digits) {
  return static_cast<int>(std::clamp(parseNumber(digits).value_or(0), 0.0, 2e9));
}

std::vector<int> readShape(std::string_view value) {
  require(value.starts_with('(') && value.contains(')'), kDamaged);
  std::vector<int> shape;
  for (const std::string& word : wordsOf(value.substr(0, value.find(')')))) {
    if (isDigit(word[0])) shape.push_back(wholeNumber(word));
  }
  return shape;
}

void readTexts(Array& array, ByteReader& reader, int count, int letters, bool isUnicode) {
  checkTableSize(count, 1);
  const NumberType type{NumberType::Unsigned, isUnicode ? 4 : 1, array.type.bigEndian};
  for (int i = 0; i < count; ++i) {
    const Bytes item = reader.take(static_cast<std::uint64_t>(letters) * type.bytes);
    std::string& text = array.texts.emplace_back();
    for (std::size_t at = 0; at < item.size(); at += type.bytes) appendLetter(text, type.read(&item[at]));
  }
}

}  // namespace

bool isNpyFile(const Bytes& file) { return textOf(file).starts_with("\x93NUMPY"); }

Arrays readNpyFile(const Bytes& file, const std::string& name) {
  ByteReader reader(file, false);
  const int version = reader.take(8)[6];
  const std::string_view header = textOf(reader.take(reader.whole(version == 1 ? 2 : 4)));
  Array array{.name = name, .shape = readShape(valueOf(header, "shape"))};
  array.columnMajor = valueOf(header, "fortran_order").starts_with("True");
  const int count = checkedSize(array.shape, name);

  const std::string_view descr = valueOf(header, "descr");  // such as '<f8'
  require(descr.size() >= 4, kDamaged);
  const char kind = descr[0] == '[' ? 'V' : descr[2];
  const int width = wholeNumber(descr.substr(3, descr.find_first_of("'\"", 3) - 3));
  array.type.bigEndian = descr[1] == '>';
  if ((kind == 'U' || kind == 'S') && width > 0) {
    readTexts(array, reader, count, width, kind == 'U');
    return {{array}};
  }
  const bool isWhole = kind == 'i' || kind == 'u' || kind == 'b';
  const bool isKnownWidth = width == 2 || width == 4 || width == 8 || (width == 1 && isWhole);
  if ((!isWhole && kind != 'f') || !isKnownWidth) {
    return {.notes = {concat(unusable(name), " Save it with np.save(file, array.astype(float)).")}};
  }
  array.type.kind = kind == 'f' ? NumberType::Real : kind == 'i' ? NumberType::Signed : NumberType::Unsigned;
  array.type.bytes = width;
  array.data = reader.take(static_cast<std::uint64_t>(count) * width);
  return {{array}};
}

}  // namespace thetalab::importing
