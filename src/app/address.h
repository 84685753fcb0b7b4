// The page's address, and links made from it.
#pragma once

#include <string>

#include "app/action.h"
#include "base/field.h"
#include "document/document.h"

namespace thetalab::app {

std::string linkTo(const State& state, const Document& document);

/// The whole address, when the page opens and whenever its fragment changes. Opens what the fragment holds.
void receiveAddress(Context& context, const Field& address);

}  // namespace thetalab::app
