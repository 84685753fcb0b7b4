// The one binary form of a document, which links, experiment files and autosaves share. See `docs/links.md`.
#pragma once

#include <span>

#include "document/container.h"
#include "document/document.h"

namespace thetalab {

enum class Saved : std::uint8_t {
  Everything,
  SetupAlone,   ///< weights that are not frozen are left out, and drawn from the seed on opening
  WithoutRows,  ///< a hand-in, which gives only the fingerprint of the rows that it would carry
};

/// Throws if the result could not be opened again because it passes a limit.
Bytes encode(const Document& document, Saved saved = Saved::Everything, Packing packing = Packing::Small);
/// Throws, naming the cause, if the bytes are cut, damaged, past a limit or from a newer version. Whatever
/// follows a whole experiment is ignored. Rows that were left out are taken from `known`; with none, it throws.
Document decode(std::span<const std::uint8_t> bytes, const DataSpec* known = nullptr);
/// Whether the bytes begin as `encode`'s do.
bool looksEncoded(std::span<const std::uint8_t> bytes);

}  // namespace thetalab
