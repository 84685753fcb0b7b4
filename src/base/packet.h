// The one form in which structured data crosses a boundary: between C++ and TypeScript, between the page and a worker,
// and into the codec. It is JSON with bulk numbers kept beside it as blobs, which are never copied or printed.
//
// In the JSON a blob is {"$bytes": index}, and a matrix {"$matrix": index, "rows", "columns", "element"}.
// `web/src/packet.ts` is the other half.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/matrix.h"

namespace thetalab {

using Json = nlohmann::json;

/// An immutable packet. Read one with Field, and make one with PacketWriter (`base/packet_writer.h`).
class Packet {
 public:
  /// A packet that holds null.
  Packet();
  explicit Packet(Json head, std::vector<Bytes> blobs = {});
  /// Throws if the text is not JSON, or nests deeper than `kMaxNesting`.
  static Packet parse(std::string_view json, std::vector<Bytes> blobs = {});

  const Json& head() const { return *head_; }
  const std::vector<Bytes>& blobs() const { return blobs_; }
  /// The head as JSON text. Bytes that are not UTF-8 become U+FFFD.
  std::string text() const;

  static constexpr int kMaxNesting = 32;

 private:
  std::shared_ptr<const Json> head_;
  std::vector<Bytes> blobs_;
};

}  // namespace thetalab
