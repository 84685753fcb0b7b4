// Hand-ins that come as files, and those that the tab held before a reload.
#pragma once

#include <cstdint>

#include "app/action.h"
#include "base/field.h"

namespace thetalab::app {

/// Asks the browser for the files that were just dropped or picked.
void readHandInFiles(Context& context, std::int64_t bytes);
/// [{name, bytes, text}], each an experiment file or any text with links in it.
void receiveHandInFiles(Context& context, const Field& files);

/// Leaves the links, and which exercise they are marked against, in the tab's session.
void holdHandIns(Context& context);
void receiveHeldHandIns(Context& context, const Field& held);

}  // namespace thetalab::app
