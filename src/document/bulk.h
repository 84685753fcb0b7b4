// The rows that an experiment carries can outweigh the rest of it a million times, and seldom change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "document/document.h"

namespace thetalab {

/// The bytes of the rows that the document carries itself.
std::size_t bulkOf(const Document& document);
/// A valid document that is the same, but for carrying only the first of those rows.
Document withoutBulk(Document document);

/// CRC-32, going on from `before`.
std::uint32_t fingerprintOf(std::span<const std::uint8_t> bytes, std::uint32_t before = 0);
/// Of the rows that the data carry. Hand-ins hold it, so it is part of the format.
std::uint32_t fingerprintOfRows(const DataSpec& data);

}  // namespace thetalab
