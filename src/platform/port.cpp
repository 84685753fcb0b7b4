#include "platform/port.h"

#include <emscripten.h>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "base/error.h"

// clang-format off
EM_JS(void, postPart, (const void* data, std::size_t size), { Module["onPart"](data, size); })
EM_JS(void, postPacket, (), { Module["onPacket"](); })
EM_JS(void, postFailure, (), { Module["onFailure"](); })
// clang-format on

namespace thetalab::platform {
namespace {

// A packet crosses as parts: its blobs, then its JSON, then its channel.
std::vector<Bytes> incoming;

void postText(std::string_view text) { postPart(text.data(), text.size()); }

void reportCaught() {
  incoming.clear();
  postText(explainCaught());
  postFailure();
}

}  // namespace

void send(std::string_view channel, const Packet& packet) {
  const std::string text = packet.text();
  for (const Bytes& blob : packet.blobs()) postPart(blob.data(), blob.size());
  postText(text);
  postText(channel);
  postPacket();
}

/// Room for the next part of an incoming packet, aligned for doubles.
extern "C" EMSCRIPTEN_KEEPALIVE std::uint8_t* reservePart(std::size_t size) {
  try {
    std::shared_ptr<void> owner(::operator new(size), [](void* memory) { ::operator delete(memory); });
    auto* data = static_cast<std::uint8_t*>(owner.get());
    incoming.emplace_back(std::move(owner), std::span(data, size));
    return data;
  } catch (const std::exception&) {
    reportCaught();
    return nullptr;
  }
}

extern "C" EMSCRIPTEN_KEEPALIVE void deliverParts() {
  try {
    std::vector<Bytes> blobs = std::exchange(incoming, {});
    const Bytes channel = blobs.back();
    const Bytes json = blobs[blobs.size() - 2];
    blobs.resize(blobs.size() - 2);
    receive(textOf(channel), Packet::parse(textOf(json), std::move(blobs)));
  } catch (const std::exception&) {
    reportCaught();
  }
}

}  // namespace thetalab::platform
