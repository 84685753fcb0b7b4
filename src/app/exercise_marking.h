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
  std::string ownLink;  ///< as pasted
  std::string ownId;    ///< of its record, if it is a kept exercise instead
  std::optional<Document> own;
  std::string failure;  ///< of the own link, or of its data

  /// Files, and a long paste, are kept out of the box, which would be slow to type in. The box's text follows on from
  /// it.
  std::string taken;
  std::string handIns;

  std::vector<lesson::Mark> marks;
  std::vector<int> order;  ///< of the table: indices of `marks`
  bool isByName = false;
  int chosen = -1;  ///< an index of `marks`
  int links = 0;    ///< in the pasted text
  int skipped = 0;  ///< repeats, and quotations of the own link

  struct Progress;
  std::shared_ptr<Progress> progress;
  bool isBusy = false;
  bool isResting = false;  ///< until the browser has had its turn

  /// The row of the table that shows the chosen mark, or −1.
  int chosenRow() const;
};

/// Opens the dialog, with the newest kept exercise if none is chosen.
struct BeginMarking {};
struct SetOwnCopy {
  std::string link;
};
struct SetHandIns {
  std::string text;
};
struct ClearHandIns {};
struct SortMarks {
  bool byName = false;
};
struct ChooseMark {
  int row = 0;
  bool opens = false;
};
struct SaveMarks {};

void perform(const BeginMarking&, Context& context);
void perform(const SetOwnCopy& copy, Context& context);
void perform(const SetHandIns& handIns, Context& context);
void perform(const ClearHandIns&, Context& context);
void perform(const SortMarks& sort, Context& context);
void perform(const ChooseMark& choose, Context& context);
void perform(const SaveMarks&, Context& context);

/// Adds to the hand-ins without putting the text in the box.
void takeHandIns(Context& context, const std::string& text);
void markAgainst(Context& context, const Document& exercise, const std::string& id);
/// Whether the experiment on screen is the chosen hand-in, perhaps since changed.
bool showsChosenMark(const State& state);

/// The browser has had its turn.
void receiveMarkingTurn(Context& context, const Field&);
void settleMarking(Context& context);

}  // namespace thetalab::app
