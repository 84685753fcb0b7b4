// MATLAB's Level 5 MAT-file, which versions 5 to 7 write: a header of 128 bytes, then tagged elements.
#include <zlib.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "formats/import/arrays/array_files.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

constexpr std::string_view kDamaged = "The MAT-file is damaged.";
constexpr std::size_t kHeaderBytes = 128;
constexpr int kDeepest = 8;
constexpr std::uint32_t kComplexFlag = 0x800;
/// Deflate packs no better than this.
constexpr std::uint64_t kBestRatio = 1032;

enum Tag : std::uint8_t { kMatrix = 14, kCompressed = 15, kUtf8 = 16 };
enum Class : std::uint8_t { kCell = 1, kStruct = 2, kChar = 4, kSparse = 5, kDouble = 6, kUint64 = 15 };

struct Tagged {
  std::uint32_t tag = 0;
  Bytes data;
};

Tagged nextElement(ByteReader& reader) {
  const std::uint32_t first = reader.whole(4);
  if (const std::uint32_t size = first >> 16; size > 0) {  // a small element shares eight bytes with its tag
    require(size <= 4, kDamaged);
    return {first & 0xFFFF, reader.take(4).slice(0, size)};
  }
  const Tagged element{first, reader.take(reader.whole(4))};
  if (first != kCompressed) reader.take(std::min(reader.left(), (8 - element.data.size() % 8) % 8));
  return element;
}

/// The next element as a vector of numbers.
Array nextNumbers(ByteReader& reader) {
  using enum NumberType::Kind;
  static constexpr NumberType kTypes[] = {{Real, 0},   {Signed, 1},   {Unsigned, 1}, {Signed, 2},   {Unsigned, 2},
                                          {Signed, 4}, {Unsigned, 4}, {Real, 4},     {Real, 0},     {Real, 8},
                                          {Real, 0},   {Real, 0},     {Signed, 8},   {Unsigned, 8}, {Real, 0},
                                          {Real, 0},   {Unsigned, 1}, {Unsigned, 2}, {Unsigned, 4}};
  const Tagged element = nextElement(reader);
  require(element.tag < std::size(kTypes) && kTypes[element.tag].bytes > 0, kDamaged);
  Array array{.type = kTypes[element.tag], .data = element.data};
  array.type.bigEndian = reader.bigEndian();
  array.shape = {static_cast<int>(element.data.size() / array.type.bytes)};
  return array;
}

/// Element `index`, which must exist and be from 0 to `most`.
int indexAt(const Array& numbers, int index, int most = std::numeric_limits<int>::max()) {
  require(index < numbers.size() && numbers.at(index) >= 0 && numbers.at(index) <= most, kDamaged);
  return static_cast<int>(numbers.at(index));
}

class MatReader {
 public:
  explicit MatReader(bool bigEndian) : bigEndian_(bigEndian) {}

  Arrays read(const Bytes& elements) {
    for (ByteReader reader(elements, bigEndian_); reader.left() > 0;) {
      Tagged element = nextElement(reader);
      if (element.tag == kCompressed) element = inflated(element.data);
      require(element.tag == kMatrix, kDamaged);
      readMatrix(element.data, "", 0);
    }
    return std::move(found_);
  }

 private:
  void spend(std::uint64_t bytes) {
    unpacked_ += bytes;
    require(unpacked_ <= limits::kFileBytes, "The file unpacks to more than ", limits::kFileBytes / 1'000'000,
            " MB, which is the limit.");
  }

  // The first eight bytes give the size, so a bomb is refused before it is unpacked.
  Tagged inflated(const Bytes& packed) {
    const auto unpack = [&](std::size_t count, int expected) {
      std::vector<std::uint8_t> out(count);
      z_stream stream{.next_in = const_cast<std::uint8_t*>(packed.data()),
                      .avail_in = static_cast<uInt>(packed.size()),
                      .next_out = out.data(),
                      .avail_out = static_cast<uInt>(count)};
      require(inflateInit(&stream) == Z_OK, kDamaged);
      const int result = inflate(&stream, Z_NO_FLUSH);
      inflateEnd(&stream);
      require(result == expected || result == Z_STREAM_END, kDamaged);
      out.resize(stream.total_out);
      return ByteReader(std::move(out), bigEndian_);
    };
    ByteReader tag = unpack(8, Z_OK);
    tag.whole(4);
    const std::uint64_t size = tag.whole(4);
    spend(size);
    require(size <= kBestRatio * packed.size(), kDamaged);
    ByteReader whole = unpack(size + 16, Z_STREAM_END);
    return nextElement(whole);
  }

  void readMatrix(const Bytes& bytes, const std::string& givenName, int depth) {
    if (bytes.empty()) return;
    spend(sizeof(Array));
    ByteReader reader(bytes, bigEndian_);
    const int flags = indexAt(nextNumbers(reader), 0);
    const int kind = flags & 0xFF;
    if (kind > kUint64) return skip(concat(givenName, textOf(nextElement(reader).data)));  // an object has no shape
    Array array{.columnMajor = true, .fromMatlab = true};
    const Array extents = nextNumbers(reader);
    require(extents.size() >= 2 && extents.size() <= 32, kDamaged);
    for (int axis = 0; axis < extents.size(); ++axis) array.shape.push_back(indexAt(extents, axis));
    array.name = concat(givenName, textOf(nextElement(reader).data).substr(0, 64));
    const int count = checkedSize(array.shape, array.name);
    if (count == 0 || array.name.empty()) return;
    if ((flags & kComplexFlag) != 0 || depth > kDeepest) return skip(array.name);
    if (kind == kCell) return readCell(reader, array, depth);
    if (kind == kStruct && count == 1) return readStruct(reader, array.name, depth);
    if (kind == kChar) {
      readLetters(reader, array);
    } else if (kind == kSparse) {
      readSparse(reader, array);
    } else if (kind >= kDouble) {
      const Array values = nextNumbers(reader);
      require(values.size() == count, kDamaged);
      array.type = values.type;
      array.data = values.data;
    } else {
      return skip(array.name);
    }
    found_.all.push_back(std::move(array));
  }

  /// Each row of a character matrix is one text.
  void readLetters(ByteReader& reader, Array& array) {
    ByteReader ahead = reader;
    const bool isUtf8 = nextElement(ahead).tag == kUtf8;
    const Array letters = nextNumbers(reader);
    const int rows = array.shape[0];
    require(rows <= letters.size(), kDamaged);
    spend(sizeof(std::string) * static_cast<std::uint64_t>(rows));
    array.texts.resize(rows);
    array.shape = {rows};
    for (int i = 0, place = -1; i < letters.size(); ++i) {
      if (!isUtf8 || i == 0 || (letters.data[i] & 0xC0) != 0x80) ++place;
      std::string& text = array.texts[place % rows];
      isUtf8 ? text.push_back(static_cast<char>(letters.data[i])) : appendLetter(text, letters.at(i));
    }
    for (std::string& text : array.texts) text = std::string(trimmed(text));
  }

  void readSparse(ByteReader& reader, Array& array) {
    const Array rows = nextNumbers(reader);
    const Array starts = nextNumbers(reader);
    const Array values = nextNumbers(reader);
    require(array.rank() == 2 && starts.size() == array.shape[1] + 1, kDamaged);
    spend(sizeof(double) * static_cast<std::uint64_t>(array.size()));
    std::vector<double> dense(array.size());
    for (int column = 0, at = 0; column < array.shape[1]; ++column) {
      for (const int end = indexAt(starts, column + 1, values.size()); at < end; ++at) {
        dense[column * array.shape[0] + indexAt(rows, at, array.shape[0] - 1)] = values.at(at);
      }
    }
    array.data = SharedArray(std::move(dense)).as<std::uint8_t>();
  }

  /// A cell of texts is one array of labels.
  void readCell(ByteReader& reader, Array& array, int depth) {
    const int count = array.size();
    std::vector<Array> before = std::exchange(found_.all, {});
    for (int i = 1; i <= count; ++i) readMatrix(nextElement(reader).data, concat(array.name, i), depth + 1);
    std::vector<Array> items = std::exchange(found_.all, std::move(before));
    if (std::ssize(items) == count &&
        std::ranges::all_of(items, [](const Array& item) { return item.texts.size() == 1; })) {
      for (const Array& item : items) array.texts.push_back(item.texts[0]);
      items = {array};
    }
    found_.all.insert(found_.all.end(), items.begin(), items.end());
  }

  void readStruct(ByteReader& reader, const std::string& name, int depth) {
    const std::size_t length = indexAt(nextNumbers(reader), 0);
    const Bytes names = nextElement(reader).data;
    for (std::size_t at = 0; length > 0 && at + length <= names.size(); at += length) {
      const std::string_view field = textOf(names).substr(at, std::min<std::size_t>(length, 64));
      readMatrix(nextElement(reader).data, concat(name, ".", field.substr(0, field.find('\0'))), depth + 1);
    }
  }

  void skip(const std::string& name) {
    if (found_.notes.size() < 10) found_.notes.push_back(unusable(name));
  }

  bool bigEndian_;
  std::uint64_t unpacked_ = 0;
  Arrays found_;
};

}  // namespace

bool isMatFile(const Bytes& file) {
  const std::string_view text = textOf(file);
  return text.starts_with("MATLAB 5.0 MAT") || text.starts_with("MATLAB 7.3 MAT") || text.starts_with("Octave-1-");
}

Arrays readMatFile(const Bytes& file) {
  require(!textOf(file).starts_with("MATLAB 7.3"),
          "This is a MATLAB v7.3 file (HDF5), which the lab cannot read. Load it in MATLAB, and save it again with "
          "save('data.mat', '-v7').");
  require(!textOf(file).starts_with("Octave"),
          "This is in Octave's binary format, which the lab cannot read. Load it in Octave, and save it again with "
          "save('-v7', 'data.mat').");
  ByteReader reader(file, false);
  const std::string_view order = textOf(reader.take(kHeaderBytes)).substr(kHeaderBytes - 2);
  require(order == "IM" || order == "MI", kDamaged);
  return MatReader(order == "MI").read(reader.take(reader.left()));
}

}  // namespace thetalab::importing
