#include "document/deflate.h"

#include <new>

namespace thetalab {
namespace {

/// A window of 2¹⁵ bytes; the sign asks for no zlib header.
constexpr int kRawWindow = -15;
constexpr int kMemoryLevel = 8;
constexpr std::size_t kChunk = 16'384;

const Bytef* bytesOf(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

void feed(z_stream& stream, std::span<const std::uint8_t> bytes) {
  stream.next_in = const_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
}

}  // namespace

Deflater::Deflater(std::string_view dictionary, int level) {
  if (deflateInit2(&stream_, level, Z_DEFLATED, kRawWindow, kMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  deflateSetDictionary(&stream_, bytesOf(dictionary), dictionary.size());
}

void Deflater::run(std::span<const std::uint8_t> bytes, int flush) {
  feed(stream_, bytes);
  do {
    packed_.resize(stream_.total_out + kChunk);
    stream_.next_out = packed_.data() + stream_.total_out;
    stream_.avail_out = kChunk;
    deflate(&stream_, flush);
  } while (stream_.avail_out == 0);
}

std::vector<std::uint8_t> Deflater::finish() {
  run({}, Z_FINISH);
  packed_.resize(stream_.total_out);
  return std::move(packed_);
}

Inflater::Inflater(std::span<const std::uint8_t> packed, std::string_view dictionary) {
  feed(stream_, packed);
  if (inflateInit2(&stream_, kRawWindow) != Z_OK) throw std::bad_alloc();
  inflateSetDictionary(&stream_, bytesOf(dictionary), dictionary.size());
}

bool Inflater::read(std::span<std::uint8_t> out) {
  if (out.empty()) return true;
  stream_.next_out = out.data();
  stream_.avail_out = out.size();
  inflate(&stream_, Z_NO_FLUSH);
  return stream_.avail_out == 0;
}

}  // namespace thetalab
