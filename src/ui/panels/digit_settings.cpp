#include "data/digit_set.h"
#include "data/stroke_raster.h"
#include "ui/panels/panels.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {

void digitSettings(Ui& ui, Flow& flow, const DigitSet& set) {
  DigitSet next = set;
  const Control source{"data.source", "Set",
                       "The course's 5,000 digits, or all 70,000 of MNIST, which is an 11 MB download."};
  next.source = enumRow(ui, flow, source, set.source).value_or(set.source);
  if (next.source != set.source)
    next = {next.source, next.source == DigitSource::Mnist ? kMnistSide : set.side, 0, set.drawings};
  const Control side{"data.side", "Pixels", "MNIST's digits are 28 × 28. The course shrinks them to 20 × 20."};
  if (const auto chosen = selectRow(ui, flow, side, {"20 × 20", "28 × 28"}, set.side == kCourseSide ? 0 : 1))
    next.side = *chosen == 0 ? kCourseSide : kMnistSide;
  const int all = trainingImageCount(set.source);
  const Control rows{"data.rows", "Train on",
                     "With few training digits a network learns them by heart, and does worse on new ones."};
  if (const auto count =
          stepperRow(ui, flow, rows, set.trainRows == 0 ? all : set.trainRows, {10, 1.0 * all, all / 20.0, true})) {
    next.trainRows = *count == all ? 0 : static_cast<int>(*count);
  }
  if (next != set) changeData(ui, "Change the digits", next);
  note(ui, flow, "MNIST is by Yann LeCun, Corinna Cortes and Christopher Burges, from NIST data (CC BY-SA 3.0).");
}

}  // namespace thetalab::ui
