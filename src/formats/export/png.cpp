#include "formats/export/png.h"

#include <string_view>

#include "document/deflate.h"

namespace thetalab::exporting {
namespace {

using Buffer = std::vector<std::uint8_t>;

constexpr int kChannels = 4;

void addWord(Buffer& out, std::uint32_t word) {
  for (int shift = 24; shift >= 0; shift -= 8) out.push_back(word >> shift);
}

void addChunk(Buffer& out, std::string_view type, const Buffer& data) {
  addWord(out, data.size());
  const std::size_t start = out.size();
  out.insert(out.end(), type.begin(), type.end());
  out.insert(out.end(), data.begin(), data.end());
  addWord(out, crc32_z(0, out.data() + start, out.size() - start));
}

}  // namespace

Buffer pngOf(int width, int height, std::span<const std::uint8_t> pixels) {
  constexpr std::uint8_t kDifferenceFromAbove = 2;
  const int pitch = width * kChannels;
  Buffer lines;
  for (int at = 0; at < height * pitch; ++at) {
    if (at % pitch == 0) lines.push_back(kDifferenceFromAbove);
    lines.push_back(pixels[at] - (at < pitch ? 0 : pixels[at - pitch]));
  }
  Deflater deflater("", Z_DEFAULT_COMPRESSION);
  deflater.write(lines);
  Buffer stream = deflater.finish();
  stream.insert(stream.begin(), {0x78, 0x9c});  // zlib's header
  addWord(stream, adler32_z(1, lines.data(), lines.size()));

  Buffer header;
  addWord(header, width);
  addWord(header, height);
  header.insert(header.end(), {8, 6, 0, 0, 0});  // eight bits each of RGBA, not interlaced
  Buffer out{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  addChunk(out, "IHDR", header);
  addChunk(out, "IDAT", stream);
  addChunk(out, "IEND", {});
  return out;
}

}  // namespace thetalab::exporting
