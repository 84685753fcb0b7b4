// Experiments as the fragment of an address: the part after "#".
#pragma once

#include <string>
#include <string_view>

#include "document/document.h"

namespace thetalab {

/// Restores `document` exactly. Throws if it would pass the limit on links.
std::string fragmentOf(const Document& document);
/// Opens a whole address or a fragment: ours, "preset=ID", or TensorFlow Playground's. Throws, naming the cause, if it
/// is none of these, or is cut, damaged or from a newer version.
Document openLink(std::string_view link);

}  // namespace thetalab
