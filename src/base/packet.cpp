#include "base/packet.h"

#include <nlohmann/json.hpp>

#include "base/error.h"

namespace thetalab {
namespace {

// Checked on the text, because copying or printing a deeply nested value would overflow the stack.
void checkNesting(std::string_view json) {
  int depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (inString) {
      if (letter == '\\') ++at;
      inString = letter != '"';
    } else if (letter == '"') {
      inString = true;
    } else if (letter == '[' || letter == '{') {
      require(++depth <= Packet::kMaxNesting, "The value nests more than ", Packet::kMaxNesting, " levels deep.");
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
}

}  // namespace

Packet::Packet() : Packet(Json()) {}

Packet::Packet(Json head, std::vector<Bytes> blobs)
    : head_(std::make_shared<const Json>(std::move(head))), blobs_(std::move(blobs)) {}

Packet Packet::parse(std::string_view json, std::vector<Bytes> blobs) {
  checkNesting(json);
  Json head = Json::parse(json, nullptr, false);
  require(!head.is_discarded(), "The text is not valid JSON.");
  return Packet(std::move(head), std::move(blobs));
}

std::string Packet::text() const { return head_->dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace thetalab
