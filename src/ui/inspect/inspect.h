// The parts that the inspection tools share.
#pragma once

#include <functional>
#include <span>

#include "app/inspect/comparison.h"
#include "app/inspect/formula.h"
#include "app/inspect/number_block.h"
#include "ui/widgets/buttons.h"

namespace thetalab::ui {

/// The title, and the formula beside or beneath it, with each number in the colour of its sign. It is mirrored as one
/// status.
void typesetFormula(Ui& ui, Flow& flow, const app::Formula& formula);

struct BlockLook {
  const char* tool = "";  ///< begins every id
  float mostHeight = 0;   ///< of one block; a larger one scrolls
  bool isEditable = false;
  const app::Comparison* comparison = nullptr;  ///< its first difference is ringed
};

/// Lays the blocks out like words, each under its title and its buttons. A cell's id is the tool's, the block's, and
/// its row and column from 1: "steps.z2.1.2".
void numberBlocks(Ui& ui, Flow& flow, std::span<const app::NumberBlock> blocks, const BlockLook& look);

/// Chooses the row of the data that is on show.
void examplePicker(Ui& ui, Rect rect, const char* tool);
constexpr float kExamplePickerWidth = 144;
/// Θ, or W and b.
void notationSwitch(Ui& ui, const Rect& rect, const char* tool);
/// Offers to work out a gradient that is too slow to be asked for unprompted.
void slowGradientButton(Ui& ui, Flow& flow, const char* tool);
/// A text area whose text is kept in the inspection's state, under `key` or else the control's id.
void keptTextArea(Ui& ui, const Rect& rect, const Control& control, std::string_view placeholder,
                  const std::string& key = {});
/// A callout that is also a status with this id.
void verdict(Ui& ui, Flow& flow, const Control& control, std::string_view text, Color tone);

}  // namespace thetalab::ui
