#include "base/packet_writer.h"

namespace thetalab {
namespace {

void shiftBlobIndices(Json& value, std::size_t shift) {
  if (!value.is_structured()) return;
  for (const char* key : {"$bytes", "$matrix"}) {
    if (value.contains(key)) value[key] = value[key].get<std::size_t>() + shift;
  }
  for (Json& child : value) shiftBlobIndices(child, shift);
}

}  // namespace

Json PacketWriter::add(Bytes bytes) {
  blobs_.push_back(std::move(bytes));
  return {{"$bytes", blobs_.size() - 1}};
}

Json PacketWriter::add(const Matrix& matrix) {
  blobs_.push_back(matrix.bytes());
  return {{"$matrix", blobs_.size() - 1},
          {"rows", matrix.rows()},
          {"columns", matrix.columns()},
          {"element", idOf(matrix.element())}};
}

Json PacketWriter::add(const SharedArray<double>& values) {
  return add(Matrix(1, static_cast<int>(values.size()), Element::Double, values.as<std::uint8_t>()));
}

Json PacketWriter::add(const Packet& packet) {
  Json head = packet.head();
  shiftBlobIndices(head, blobs_.size());
  blobs_.insert(blobs_.end(), packet.blobs().begin(), packet.blobs().end());
  return head;
}

}  // namespace thetalab
