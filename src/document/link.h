// Experiments as the fragment of an address: the part after "#".
#pragma once

#include <string>
#include <string_view>

#include "document/codec.h"

namespace thetalab {

/// Restores `document` exactly. Throws if it would pass the limit on links.
std::string fragmentOf(const Document& document, Saved saved = Saved::Everything);
/// The same for an experiment that is already encoded, of any length.
std::string fragmentOf(const Bytes& encoded);
/// Opens a whole address or a fragment: ours, "preset=ID", or TensorFlow Playground's. Throws, naming the cause, if it
/// is none of these, or is cut, damaged or from a newer version. `known` is as for `decode`.
Document openLink(std::string_view link, const DataSpec* known = nullptr);
/// Whether the text is meant for `openLink`, sound or not, and is neither a table nor a preset's id.
bool looksLikeLink(std::string_view text);

}  // namespace thetalab
