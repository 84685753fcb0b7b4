// The rows that an experiment carries can outweigh the rest of it a million times, and seldom change.
#pragma once

#include <cstddef>

#include "document/document.h"

namespace thetalab {

/// The bytes of the rows that the document carries itself.
std::size_t bulkOf(const Document& document);
/// A valid document that is the same, but for carrying only the first of those rows.
Document withoutBulk(Document document);

}  // namespace thetalab
