// Keeps the user's work in the browser's storage, which `web/src/storage.ts` reads and writes.
//
// Each Open begins a new piece of work with a record of its own, which only this tab writes. So opening never
// overwrites what came before, and neither does another tab.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/action.h"
#include "base/field.h"
#include "document/document.h"

namespace thetalab::app {

enum class Keeping : std::uint8_t {
  Named,      ///< saved on purpose, and kept until it is deleted
  Automatic,  ///< edited work
  Passing,    ///< opened but not edited: kept for a reload, and not listed
  Exercise,   ///< as the class got it, and kept until it is deleted
  Pin,        ///< kept until it is unpinned
  Sweep,      ///< the last one that was finished
};
std::span<const Name> namesOf(Keeping);

struct SavedEntry {
  std::string id;
  Keeping keeping = Keeping::Automatic;
  std::string title;
  std::string summary;
  std::string when;        ///< as the user's language writes it
  std::string rows;        ///< the id of the record that holds its rows, if they are many
  std::int64_t bytes = 0;  ///< without those
  std::int64_t rowBytes = 0;
  std::int64_t task = 0;  ///< the same for all work on one exercise, and 0 for other work
};

struct Record {
  std::string id;  ///< empty for a new one
  Keeping keeping = Keeping::Named;
  Document document;
  Bytes runs;  ///< of a pin or a sweep, as `app/saving_runs.h` writes them
};

/// What a record is read for.
enum class Use : std::uint8_t { Work, Editing, Marking, Comparing };

struct Saving {
  struct Work {
    std::string id;                   ///< empty until it needs a record
    std::optional<Document> opened;   ///< none once it has been edited
    std::optional<Document> written;  ///< what its record holds
    bool isLinked = false;            ///< the address opens it as it was before any edit
    bool isLesson = false;            ///< a lesson opened it, and can again, so it must not crowd out the user's own
    bool isMarked = false;            ///< the tab's history names its record
    bool isResumed = false;           ///< it was opened from the list
  };

  std::string tab;  ///< unique to this load of the page, and the start of each id; nothing is saved without it
  int lastId = 0;
  Work work;
  bool isWaiting = false;  ///< for the timer

  /// Many rows are written once, to a record that autosaves and named saves share.
  std::optional<DataSpec> storedRows;
  std::string rowsId;
  /// What was last kept on purpose, until it is known to be whole.
  std::optional<Record> unconfirmed;

  /// Newest first. None until the storage has answered.
  std::optional<std::vector<SavedEntry>> entries;
  bool isListShown = false;
  /// Why the last write failed, until one succeeds.
  std::string failure;
  bool hasWarned = false;
};

/// Adds a copy that no later edit changes and no bound drops.
struct Save {};

struct OpenSaved {
  std::string id;
  Use use = Use::Work;
};

struct DeleteSaved {
  std::string id;
};

void perform(const Save&, Context& context);
void perform(const OpenSaved& open, Context& context);
void perform(const DeleteSaved& request, Context& context);

/// Writes a record that no bound drops, and returns its id. An embedded lab writes none.
std::string keep(Context& context, Record record);
/// The newest work on the exercise that has just been opened, if there is any.
const SavedEntry* earlierWork(const State& state);

/// Writes the present work now, if its record is behind.
void keepWork(Context& context);
/// The present document is the start of a new piece of work.
void beginWork(State& state);
/// The present work is listed even if it is never edited, since the user brought it.
void listWork(State& state);
/// The tab has moved to another entry of its history, which does not lead back to the present work.
void forgetAddress(State& state);

/// The ids of the records past the bounds on autosaves. `entries` are newest first.
std::vector<std::string> surplusOf(std::span<const SavedEntry> entries, const std::string& presentId);

/// One of {tab}, {due}, {entries}, {found}, {written}, {missing} and {failure}.
void receiveStorage(Context& context, const Field& news);
void settleSaving(Context& context);

}  // namespace thetalab::app
