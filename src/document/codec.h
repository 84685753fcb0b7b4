// The one binary form of a document, which links, experiment files and autosaves share. See `docs/formats.md`.
#pragma once

#include <span>

#include "document/document.h"

namespace thetalab {

Bytes encode(const Document& document);
/// Throws, naming the cause, if the bytes are cut, damaged, past a limit or from a newer version.
Document decode(std::span<const std::uint8_t> bytes);
/// Whether the bytes begin as `encode`'s do.
bool looksEncoded(std::span<const std::uint8_t> bytes);

}  // namespace thetalab
