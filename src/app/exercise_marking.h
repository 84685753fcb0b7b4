// Marks a class's hand-ins, a slice at a time, and leaves the instructor's own experiment alone.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "lesson/exercise_marking.h"

namespace thetalab::app {

struct Marking {
  std::string ownLink;
  std::optional<Document> own;
  std::string handIns;  ///< as pasted
  std::string failure;  ///< of the own link, or of its data

  std::vector<lesson::Mark> marks;
  int links = 0;    ///< in the pasted text
  int skipped = 0;  ///< repeats, and quotations of the own link

  struct Progress;
  std::shared_ptr<Progress> progress;  ///< null unless marking is under way
  bool isResting = false;              ///< until the browser has had its turn
};

struct SetOwnCopy {
  std::string link;
};
struct SetHandIns {
  std::string text;
};
struct SaveMarks {};

void perform(const SetOwnCopy& copy, Context& context);
void perform(const SetHandIns& handIns, Context& context);
void perform(const SaveMarks&, Context& context);

/// The browser has had its turn.
void receiveMarkingTurn(Context& context, const Field&);
void settleMarking(Context& context);

}  // namespace thetalab::app
