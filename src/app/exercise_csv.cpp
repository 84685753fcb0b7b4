#include "app/exercise_marking.h"
#include "app/state.h"
#include "base/text.h"
#include "formats/export/csv.h"

namespace thetalab::app {

void perform(const SaveMarks&, Context& context) {
  const Marking& marking = context.state.marking;
  exporting::CsvWriter csv;
  for (const char* title : {"line", "name", "met", "result", "network", "training accuracy", "training loss",
                            "test accuracy", "test loss", "remark", "flags"}) {
    csv.text(title);
  }
  csv.endRow();
  const auto addScore = [&](const Score* score) {
    csv.number(score != nullptr ? score->accuracy : std::nullopt);
    csv.number(score != nullptr ? std::optional(score->loss) : std::nullopt);
  };
  for (const int index : marking.order) {
    const lesson::Mark& mark = marking.marks[index];
    csv.number(mark.line);
    csv.text(mark.student);
    csv.number(mark.outcome == lesson::Outcome::Met ? 1 : 0);
    csv.text(titleOf(mark.outcome));
    csv.text(replaced(mark.network, "-", " → "));  // a spreadsheet would read 2-3-1 as a date
    addScore(mark.evaluation ? &mark.evaluation->train : nullptr);
    addScore(mark.evaluation && mark.evaluation->test ? &*mark.evaluation->test : nullptr);
    csv.text(mark.remark);
    csv.text(mark.flags);
    csv.endRow();
  }
  offerFile(context, "-marks.csv", csv.finish(), marking.own.value().title);
}

}  // namespace thetalab::app
