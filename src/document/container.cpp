#include "document/container.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "document/deflate.h"
#include "model/limits.h"

namespace thetalab {
namespace {

static_assert(std::endian::native == std::endian::little);

/// In base64 these read "Thet". No UTF-8 text begins with them.
constexpr std::array<std::uint8_t, 3> kMagic = {0x4e, 0x17, 0xad};
constexpr std::uint8_t kVersion = 1;

struct Header {
  std::array<std::uint8_t, 3> magic = kMagic;
  std::uint8_t version = kVersion;
  std::uint32_t checksum = 0;  ///< CRC-32 of all that follows it
  std::uint32_t packedBytes = 0;
  std::uint32_t unpackedBytes = 0;  ///< of the text and the blobs, as they are in memory, and their sizes
};
static_assert(sizeof(Header) == 16);

/// Part of version 1: a change to one byte of it would break every link.
constexpr std::string_view kDictionary =
    R"("inputs":[{"categories":[],"fill":0.0,"mean":0.0,"name":"","scale":1.0}],"targets":[{"image":[28,28,1],"test":{)"
    R"("exercise":{"goal":"","prompt":"","student":""},"frozen":[true,false,{"W":,"b":[0,1]}],"points":)"
    R"({"builtin":"mnist"course-digits","drawings":[{"digit":,"strokes":[],"side":20,"trainRows":0},"element":"float")"
    R"(spiral"gauss"reg-plane"{"builtin":"circle","classes":2,"features":["x","y","xSquared","ySquared","xTimesY",)"
    R"("sinX","sinY"],"noise":0.0,"seed":"1","trainPercent":50.0},{"activation":"relu","conv":8,"padding":0,"size":3,)"
    R"("stride":1},{"pool":2},{"dropout":0.5},softmax"linear"{"activation":"tanh","loss":"squared"adam"momentum"cg")"
    R"(single"range"course"{"drawn":false,"setup":{"data":{"x":{"$matrix":0,"columns":2,"element":"double","rows":4},)"
    R"("y":{"$matrix":1,"columns":1,"element":"double","rows":4}},"exercise":null,"frozen":[],"network":{"input":[2],)"
    R"("layers":[{"activation":"sigmoid","dense":3}],"output":{"activation":"sigmoid","loss":"cross-entropy","units":1}},)"
    R"("note":"","restrictions":{"hidden":[],"locked":[]},"seed":1,"title":"","training":{"augment":{"rotation":0.0,)"
    R"("scale":0.0,"shift":0.0},"batch":0,"decay":0.0,"l1":0.0,"lambda":0.0,"optimizer":"sgd","precision":"double",)"
    R"("rate":0.1,"shuffle":true,"start":{"high":1.0,"low":-1.0,"scheme":"glorot"},"stop":{"accuracy":0.0,)"
    R"("converged":false,"epochs":0}}},"weights":{"$matrix":2,"columns":13,"element":"double","rows":1}})";

/// Above this many bytes, speed matters more than the last few per cent of size.
constexpr std::size_t kLinkSized = 500'000;
/// Numbers are split into planes this many at a time.
constexpr std::size_t kRun = 65'536;
/// A shorter plane would not repay a Huffman table of its own.
constexpr std::size_t kLeastBlock = 512;

/// How a blob is written. `Narrowed` is doubles that floats hold exactly.
enum class Storage : std::uint8_t { Plain, Floats, Doubles, Narrowed };

std::size_t widthInMemory(Storage storage) {
  if (storage == Storage::Plain) return 1;
  return storage == Storage::Floats ? sizeof(float) : sizeof(double);
}

std::uint32_t checksumOf(std::span<const std::uint8_t> whole) {
  const auto covered = whole.subspan(offsetof(Header, packedBytes));
  return crc32_z(0, covered.data(), covered.size());
}

bool fitsFloat(double value) {
  return std::abs(value) <= std::numeric_limits<float>::max() && static_cast<float>(value) == value;
}

/// Any storage restores a blob exactly, so what the head says of its elements is only a hint.
void chooseStorage(const Json& value, const Packet& packet, std::vector<Storage>& storages) {
  if (!value.is_structured()) return;
  for (const Json& child : value) chooseStorage(child, packet, storages);
  const auto index = value.find("$matrix");
  const auto element = value.find("element");
  if (index == value.end() || element == value.end() || !index->is_number_unsigned() || *index >= storages.size())
    return;
  const Bytes& blob = packet.blobs()[*index];
  if (*element == idOf(Element::Float) && blob.size() % sizeof(float) == 0) storages[*index] = Storage::Floats;
  if (*element == idOf(Element::Double) && blob.size() % sizeof(double) == 0) {
    storages[*index] = std::ranges::all_of(blob.as<double>(), fitsFloat) ? Storage::Narrowed : Storage::Doubles;
  }
}

void writeSize(Deflater& out, std::size_t size) {
  out.write(std::bit_cast<std::array<std::uint8_t, 4>>(static_cast<std::uint32_t>(size)));
}

/// Writes the first byte of every number, then the second, and so on, so that the zeros of rounded numbers come
/// together. The bits are first rotated left by one, which gives a float's exponent a byte to itself.
template <class Number, class Word, class Stored>
void writePlanes(Deflater& out, std::span<const Stored> numbers) {
  for (std::size_t first = 0; first < numbers.size(); first += kRun) {
    std::vector<std::uint8_t> plane(std::min(kRun, numbers.size() - first));
    for (std::size_t shift = 0; shift < 8 * sizeof(Word); shift += 8) {
      for (std::size_t i = 0; i < plane.size(); ++i) {
        plane[i] = std::rotl(std::bit_cast<Word>(static_cast<Number>(numbers[first + i])), 1) >> shift;
      }
      if (plane.size() >= kLeastBlock) out.endBlock();
      out.write(plane);
    }
  }
}

void writeBlob(Deflater& out, const Bytes& blob, Storage storage) {
  writeSize(out, blob.size() / widthInMemory(storage) * 4 + static_cast<int>(storage));
  if (storage == Storage::Plain) out.write(blob.span());
  if (storage == Storage::Floats) writePlanes<float, std::uint32_t>(out, blob.as<float>().span());
  if (storage == Storage::Doubles) writePlanes<double, std::uint64_t>(out, blob.as<double>().span());
  if (storage == Storage::Narrowed) writePlanes<float, std::uint32_t>(out, blob.as<double>().span());
}

void requireSound(bool holds) {
  require(holds, "This experiment is damaged: part of it was changed on the way. Ask for the link or file again.");
}

void requireWithinLimit(std::uint64_t unpackedBytes) {
  require(unpackedBytes <= limits::kFileBytes, "This experiment unpacks to ", grouped(unpackedBytes / 1'000'000),
          " MB, which is past the limit of ", grouped(limits::kFileBytes / 1'000'000), " MB.");
}

/// Reads the parts of a stream, and never sets aside more memory than its header declared.
class Reader {
 public:
  Reader(std::span<const std::uint8_t> packed, std::size_t unpackedBytes)
      : inflater_(packed, kDictionary), left_(unpackedBytes) {}

  bool atEnd() const { return left_ == 0; }

  std::string text() {
    const std::uint32_t length = size();
    requireSound(length <= limits::kSavedTextBytes);
    const Bytes bytes = plain(length);
    return {bytes.begin(), bytes.end()};
  }

  Bytes blob() {
    const std::uint32_t tag = size();
    const auto storage = static_cast<Storage>(tag % 4);
    if (storage == Storage::Plain) return plain(tag / 4);
    if (storage == Storage::Floats) return planes<float, std::uint32_t, float>(tag / 4);
    if (storage == Storage::Doubles) return planes<double, std::uint64_t, double>(tag / 4);
    return planes<float, std::uint32_t, double>(tag / 4);
  }

 private:
  void spend(std::uint64_t bytes) {
    requireSound(bytes <= left_);
    left_ -= bytes;
  }

  std::uint32_t size() {
    std::array<std::uint8_t, 4> bytes{};
    spend(bytes.size());
    requireSound(inflater_.read(bytes));
    return std::bit_cast<std::uint32_t>(bytes);
  }

  Bytes plain(std::size_t count) {
    spend(count);
    std::vector<std::uint8_t> bytes(count);
    requireSound(inflater_.read(bytes));
    return bytes;
  }

  template <class Number, class Word, class Stored>
  Bytes planes(std::size_t count) {
    spend(std::uint64_t{count} * sizeof(Stored));
    std::vector<Stored> numbers;
    numbers.reserve(count);
    while (numbers.size() < count) {
      std::vector<std::uint8_t> plane(std::min(kRun, count - numbers.size()));
      std::vector<Word> words(plane.size());
      for (std::size_t shift = 0; shift < 8 * sizeof(Word); shift += 8) {
        requireSound(inflater_.read(plane));
        for (std::size_t i = 0; i < plane.size(); ++i) words[i] |= Word{plane[i]} << shift;
      }
      for (const Word word : words) numbers.push_back(std::bit_cast<Number>(std::rotr(word, 1)));
    }
    return SharedArray(std::move(numbers)).template as<std::uint8_t>();
  }

  Inflater inflater_;
  std::uint64_t left_;
};

Header readHeader(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view kCut = "This experiment is cut short";
  constexpr std::string_view kRemedy = ". Copy the whole link again, or ask for the experiment as a file.";
  require(bytes.size() < kMagic.size() || looksSealed(bytes),
          "This is not a ThetaLab experiment, or its start is damaged.");
  require(bytes.size() >= sizeof(Header), kCut, kRemedy);
  Header header;
  std::memcpy(&header, bytes.data(), sizeof header);
  require(header.version <= kVersion, "This experiment was made by a newer version of ThetaLab (format ",
          int{header.version}, "). Reload the page to update it, or open the experiment where it was made.");
  const double arrived = static_cast<double>(bytes.size() - sizeof header) / header.packedBytes;
  require(header.packedBytes <= bytes.size() - sizeof header, kCut, ": about ", std::floor(100 * arrived),
          "% of it is here", kRemedy);
  requireSound(header.version == kVersion &&
               header.checksum == checksumOf(bytes.first(sizeof header + header.packedBytes)));
  requireWithinLimit(header.unpackedBytes);
  return header;
}

}  // namespace

Bytes seal(const Packet& packet, Packing packing) {
  const std::string text = packet.text();
  const std::vector<Bytes>& blobs = packet.blobs();
  require(text.size() <= limits::kSavedTextBytes && blobs.size() <= limits::kSavedBlobs,
          "This experiment has too many column names, categories or strokes to be saved.");
  std::uint64_t unpackedBytes = 4 + text.size();
  for (const Bytes& blob : blobs) unpackedBytes += 4 + blob.size();
  requireWithinLimit(unpackedBytes);
  std::vector<Storage> storages(blobs.size());
  if (packing == Packing::Small) chooseStorage(packet.head(), packet, storages);

  const int level = unpackedBytes <= kLinkSized ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
  Deflater deflater(kDictionary, packing == Packing::Small ? level : Z_NO_COMPRESSION);
  writeSize(deflater, text.size());
  deflater.write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
  for (std::size_t i = 0; i < blobs.size(); ++i) writeBlob(deflater, blobs[i], storages[i]);
  std::vector<std::uint8_t> bytes = deflater.finish();

  Header header{.packedBytes = static_cast<std::uint32_t>(bytes.size()),
                .unpackedBytes = static_cast<std::uint32_t>(unpackedBytes)};
  bytes.insert(bytes.begin(), sizeof header, 0);
  std::memcpy(bytes.data(), &header, sizeof header);
  header.checksum = checksumOf(bytes);
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes;
}

Packet unseal(std::span<const std::uint8_t> bytes) {
  const Header header = readHeader(bytes);
  Reader reader(bytes.subspan(sizeof header, header.packedBytes), header.unpackedBytes);
  const std::string text = reader.text();
  std::vector<Bytes> blobs;
  while (!reader.atEnd()) {
    requireSound(blobs.size() < limits::kSavedBlobs);
    blobs.push_back(reader.blob());
  }
  return Packet::parse(text, std::move(blobs));
}

bool looksSealed(std::span<const std::uint8_t> bytes) {
  return bytes.size() >= kMagic.size() && std::ranges::equal(bytes.first(kMagic.size()), kMagic);
}

}  // namespace thetalab
