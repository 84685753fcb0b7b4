#pragma once

#include <span>
#include <string>
#include <string_view>

#include "document/document.h"

namespace thetalab {

struct Preset {
  std::string id;
  std::string group;  ///< its heading in the gallery
  std::string title;
  std::string summary;  ///< one line on why it is worth opening
};

/// In the gallery's order.
std::span<const Preset> presets();
/// Throws if there is no such preset.
Document openPreset(std::string_view id);

}  // namespace thetalab
