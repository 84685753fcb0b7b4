// The page's address, and links made from it.
#pragma once

#include <string>
#include <string_view>

#include "app/action.h"
#include "base/field.h"
#include "document/codec.h"

namespace thetalab::app {

std::string linkTo(const State& state, const Document& document, Saved saved = Saved::Everything);
/// The link that opens the same experiment in the compact view.
std::string embeddedLink(std::string_view link);

/// The whole address, when the page opens and whenever its fragment changes. Opens what the fragment holds, and says
/// "address-open" once the data have arrived or failed.
void receiveAddress(Context& context, const Field& address);

}  // namespace thetalab::app
