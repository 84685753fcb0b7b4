// zlib's raw deflate streams, with a preset dictionary, as objects.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace thetalab {

class Deflater {
 public:
  Deflater(std::string_view dictionary, int level);
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater() { deflateEnd(&stream_); }

  void write(std::span<const std::uint8_t> bytes) { run(bytes, Z_NO_FLUSH); }
  /// Lets what follows have Huffman codes of its own.
  void endBlock() { run({}, Z_BLOCK); }
  std::vector<std::uint8_t> finish();

 private:
  void run(std::span<const std::uint8_t> bytes, int flush);

  z_stream stream_{};
  std::vector<std::uint8_t> packed_;
};

class Inflater {
 public:
  /// `packed` must outlive the inflater.
  Inflater(std::span<const std::uint8_t> packed, std::string_view dictionary);
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  /// Fills `out`. False if the stream is unsound or ends first.
  [[nodiscard]] bool read(std::span<std::uint8_t> out);

 private:
  z_stream stream_{};
};

}  // namespace thetalab
