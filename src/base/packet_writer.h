#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "base/packet.h"

namespace thetalab {

/// Collects blobs while a packet's JSON is built:  `PacketWriter out; return out.finish({{"x", out.add(x)}});`
class PacketWriter {
 public:
  Json add(Bytes bytes);
  Json add(const Matrix& matrix);
  /// As a matrix of one row.
  Json add(const SharedArray<double>& values);
  /// Another packet's value, with its blobs renumbered.
  Json add(const Packet& packet);

  Packet finish(Json head) { return Packet(std::move(head), std::move(blobs_)); }

 private:
  std::vector<Bytes> blobs_;
};

}  // namespace thetalab
