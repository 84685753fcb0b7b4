// A packet as compressed bytes, with a version and a checksum. `docs/links.md` gives the layout.
#pragma once

#include <span>

#include "base/packet.h"

namespace thetalab {

enum class Packing : std::uint8_t {
  Small,
  Quick,  ///< the same format without compression, for bytes that stay on this machine
};

/// Throws if the packet is too large to be unsealed.
Bytes seal(const Packet& packet, Packing packing = Packing::Small);
/// Throws, naming the cause, if the bytes are cut, damaged, past a limit or from a newer version.
Packet unseal(std::span<const std::uint8_t> bytes);
bool looksSealed(std::span<const std::uint8_t> bytes);

}  // namespace thetalab
