// TensorFlow Playground's links. `docs/links.md` says what carries over.
#pragma once

#include <map>
#include <string>

#include "document/document.h"

namespace thetalab {

/// The key=value pairs of a fragment.
using LinkFields = std::map<std::string, std::string, std::less<>>;

/// Whether any of the keys is one of Playground's.
bool hasPlaygroundKey(const LinkFields& fields);
/// The points, split, starting weights and training that Playground gives for these fields.
Document openPlayground(const LinkFields& fields);

}  // namespace thetalab
