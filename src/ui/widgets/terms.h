// Links from a sentence of help to the glossary's entries for the terms that it mentions.
#pragma once

#include <string_view>

#include "ui/ui.h"

namespace thetalab::ui {

/// Follows the sentence on one line, with as many as fit. Their ids begin with `id`.
void termLinks(Ui& ui, Rect line, std::string_view id, std::string_view sentence);
/// The same on a line of their own, if there are any.
void termLinks(Ui& ui, Flow& flow, std::string_view id, std::string_view sentence);

}  // namespace thetalab::ui
