#pragma once

#include <algorithm>
#include <string>

#include "app/data_loading.h"
#include "app/editing.h"
#include "app/exercise.h"
#include "app/exercise_marking.h"
#include "app/exporting.h"
#include "app/file_import.h"
#include "app/inspect/inspection.h"
#include "app/lessons.h"
#include "app/notice.h"
#include "app/offline.h"
#include "app/pad.h"
#include "app/pins.h"
#include "app/results.h"
#include "app/saving.h"
#include "app/selection.h"
#include "app/sharing.h"
#include "app/sweep.h"
#include "app/trainer_link.h"
#include "app/training.h"
#include "app/view.h"
#include "document/document.h"

namespace thetalab::app {

/// All that the lab knows. Panels read it; only `update` changes it.
struct State {
  State();

  Document document;
  ParameterLayout layout;  ///< of the document's network
  History history;
  LoadedData data;
  TrainerLink trainer;
  Run run;
  Results results;
  Selection selection;
  Inspection inspection;
  Pad pad;
  std::vector<Pin> pins;
  Sweep sweep;
  View view;
  Lessons lessons;
  Notice notice;
  FileImport fileImport;
  Offline offline;
  Saving saving;
  Sharing sharing;
  Exporting exporting;
  Exercises exercises;
  Marking marking;
  /// The page's address without its fragment, which links begin with.
  std::string address;
};

/// What the document's restrictions, and any lesson, leave of the control with this id.
inline Access accessTo(const State& state, std::string_view id) {
  return std::max(accessTo(state.document.restrictions, id), accessInLesson(state, id));
}

}  // namespace thetalab::app
