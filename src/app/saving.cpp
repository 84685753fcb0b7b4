#include "app/saving.h"

#include <set>

#include "app/saving_runs.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
#include "document/codec.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

/// More than this is not written again with each change of the weights.
constexpr std::size_t kMostRowBytesInline = 200'000;
constexpr int kPassingRecords = 20;
/// However large they are.
constexpr int kLeastAutosaves = 3;

bool isOn(const State& state) { return !state.saving.tab.empty() && !state.sharing.isEmbedded; }

std::string nextId(Saving& saving) { return concat(saving.tab, "-", ++saving.lastId); }

Bytes quickly(const Document& document) { return encode(document, Saved::Everything, Packing::Quick); }

bool isAutosave(Keeping keeping) { return keeping == Keeping::Automatic || keeping == Keeping::Passing; }

std::string summaryOf(const State& state) {
  const auto& evaluation = state.results.evaluation;
  const bool isScored =
      evaluation && evaluation->train.accuracy && state.results.subject->weights == state.document.weights;
  return concat(state.document.draft.empty() ? "" : "with a draft exercise · ", describe(state.document.network),
                isScored ? concat(" · ", percent(*evaluation->train.accuracy, 0), " right") : "");
}

std::int64_t taskOf(const Document& document) {
  if (!document.exercise) return 0;
  const std::string task = document.exercise->prompt + document.exercise->goal;
  return fingerprintOf({reinterpret_cast<const std::uint8_t*>(task.data()), task.size()});
}

void write(Context& context, const Record& written) {
  Saving& saving = context.state.saving;
  const auto& [id, keeping, document, runs] = written;
  PacketWriter out;
  Json record = {{"id", id}, {"keeping", idOf(keeping)}, {"title", document.title}, {"rows", ""}};
  const bool isSet = keeping == Keeping::Exercise && document.exercise;
  record["summary"] = isSet ? replaced(document.exercise->prompt, "\n", " ") : summaryOf(context.state);
  record["task"] = taskOf(document);
  record["draft"] = document.draft;
  const std::size_t bulk = bulkOf(document);
  const bool isApart = bulk > kMostRowBytesInline;
  record["rowBytes"] = isApart ? bulk : 0;
  record["body"] = out.add(quickly(isApart ? withoutBulk(document) : document));
  if (!runs.empty()) record["runs"] = out.add(runs);
  if (isApart && saving.storedRows != document.data) {
    record["rowsBody"] = out.add(quickly(document));
    saving.storedRows = document.data;
    saving.rowsId = nextId(saving);
  }
  if (isApart) record["rows"] = saving.rowsId;
  context.send("storage-write", out.finish(std::move(record)));
}

/// Brings the work's standing up to date, and says whether it should have a record.
bool needsRecord(State& state) {
  Saving::Work& work = state.saving.work;
  if (work.opened && *work.opened != state.document) work.opened.reset();
  if (!isOn(state) || work.isLesson || (work.isLinked && work.opened)) return false;
  if (work.id.empty()) work.id = nextId(state.saving);
  return true;
}

void reportFailure(Context& context, const std::string& cause, bool wasAskedFor) {
  Saving& saving = context.state.saving;
  saving.failure = concat("Your work is not being saved, because ", cause,
                          ". The lab still works: to keep an experiment, download it from Files or share a link.");
  if (!std::exchange(saving.hasWarned, true) || wasAskedFor) warn(context, saving.failure);
}

void takeFailure(Context& context, const Field& news) {
  Saving& saving = context.state.saving;
  const bool isFull = news["failure"].text() == "QuotaExceededError";
  reportFailure(context, isFull ? "the browser's storage is full" : "the browser has blocked its storage",
                news["keeping"] && !isAutosave(news["keeping"].choice<Keeping>()));
  saving.storedRows.reset();
  if (!saving.entries) saving.entries.emplace();
}

void takeEntries(Context& context, const Field& list) {
  Saving& saving = context.state.saving;
  const bool isFirst = !saving.entries;
  std::vector<SavedEntry>& entries = saving.entries.emplace();
  for (const Field& entry : list.items()) {
    entries.push_back({entry["id"].text(), entry["keeping"].choice<Keeping>(), entry["title"].text(),
                       entry["summary"].text(), entry["when"].text(), entry["rows"].text(), entry["bytes"].count(),
                       entry["rowBytes"].count(), entry["task"].count()});
    const SavedEntry& last = entries.back();
    const bool isCompared = last.keeping == Keeping::Pin || last.keeping == Keeping::Sweep;
    if (isFirst && isCompared) perform(OpenSaved{last.id, Use::Comparing}, context);
  }
  const std::vector<std::string> surplus = surplusOf(entries, saving.work.id);
  if (!surplus.empty()) context.send("storage-delete", Packet(Json(surplus)));
}

Document documentOf(const Field& record) {
  Document document = decode(record["body"].bytes().span());
  if (!record["rows"].text().empty()) document.data = decode(record["rowsBody"].bytes().span()).data;
  document.draft = record["draft"].text();
  return document;
}

/// Only a record that this tab wrote is written again.
void resume(Context& context, const Field& record, const Document& document) {
  Saving& saving = context.state.saving;
  perform(Open{document}, context);
  if (const std::string rowsId = record["rows"].text(); !rowsId.empty()) {
    saving.storedRows = document.data;
    saving.rowsId = rowsId;
  }
  saving.work.isResumed = record["keeping"].choice<Keeping>() != Keeping::Passing;
  if (record["isNewest"].boolean()) inform(context, "This is where you left off. Files lists your earlier work.");
  if (!record["isOurs"].boolean()) return;
  saving.work.id = record["id"].text();
  saving.work.written = document;
  if (saving.work.isResumed) saving.work.opened.reset();
}

/// {id, keeping, body, draft, use, isOurs, isNewest, and perhaps runs, rows and rowsBody}
void takeRecord(Context& context, const Field& record) {
  const Document document = documentOf(record);
  const std::string id = record["id"].text();
  switch (static_cast<Use>(record["use"].integer())) {
    case Use::Work:
      return resume(context, record, document);
    case Use::Editing:
      return editExercise(context, document);
    case Use::Marking:
      return markAgainst(context, document, id);
    case Use::Comparing:
      return restoreRuns(context.state, {id, record["keeping"].choice<Keeping>(), document, record["runs"].bytes()});
  }
}

/// Writes all of the work again, since its record is not there.
void writeAfresh(Saving& saving) {
  saving.work.written.reset();
  saving.storedRows.reset();
}

}  // namespace

std::span<const Name> namesOf(Keeping) {
  static constexpr Name kNames[] = {{"named", "Saved"},  {"automatic", "Autosaved"}, {"passing", "Opened"},
                                    {"exercise", "Set"}, {"pin", "Pinned"},          {"sweep", "Swept"}};
  return kNames;
}

void perform(const Save&, Context& context) {
  require(isOn(context.state), "An embedded lab saves nothing. Open the full lab to save.");
  keep(context, {.document = context.state.document});
}

void perform(const OpenSaved& open, Context& context) {
  context.send("storage-open", Packet(Json::array({open.id, static_cast<int>(open.use)})));
}

void perform(const DeleteSaved& request, Context& context) {
  context.state.saving.unconfirmed.reset();  // or it could be found missing, and written again
  context.send("storage-delete", Packet(Json::array({request.id})));
  if (!context.state.saving.failure.empty()) writeAfresh(context.state.saving);  // there may be room now
}

std::string keep(Context& context, Record record) {
  Saving& saving = context.state.saving;
  if (!isOn(context.state)) return "";
  if (record.id.empty()) record.id = nextId(saving);
  write(context, record);
  saving.unconfirmed = record;
  return record.id;
}

const SavedEntry* earlierWork(const State& state) {
  const Saving& saving = state.saving;
  const std::optional<Exercise>& exercise = state.document.exercise;
  if (!exercise || !exercise->student.empty() || !saving.entries || !saving.work.opened || saving.work.isResumed) {
    return nullptr;
  }
  const std::int64_t task = taskOf(state.document);
  for (const SavedEntry& entry : *saving.entries) {
    if (entry.task == task && (entry.keeping == Keeping::Automatic || entry.keeping == Keeping::Named)) return &entry;
  }
  return nullptr;
}

void keepWork(Context& context) {
  State& state = context.state;
  Saving::Work& work = state.saving.work;
  if (!needsRecord(state) || work.written == state.document) return;
  work.written = state.document;  // a write that fails is tried again after the next change
  try {
    write(context, {work.id, work.opened ? Keeping::Passing : Keeping::Automatic, state.document});
  } catch (const std::exception&) {
    reportFailure(context, "this experiment is too large", false);
  }
}

void beginWork(State& state) {
  Saving& saving = state.saving;
  saving.work = {.opened = state.document};
  if (saving.storedRows != state.document.data) saving.storedRows.reset();
}

void listWork(State& state) { state.saving.work.opened.reset(); }

void forgetAddress(State& state) {
  state.saving.work.isLinked = false;
  state.saving.work.isMarked = false;
}

std::vector<std::string> surplusOf(std::span<const SavedEntry> entries, const std::string& presentId) {
  struct Tally {
    int most = 0;
    int count = 0;
    std::int64_t bytes = 0;
    std::set<std::string> rows;
  };
  Tally automatic{limits::kAutosaves};
  Tally passing{kPassingRecords};
  std::vector<std::string> surplus;
  for (const SavedEntry& entry : entries) {
    if (!isAutosave(entry.keeping)) continue;
    Tally& tally = entry.keeping == Keeping::Passing ? passing : automatic;
    tally.bytes += entry.bytes + (tally.rows.insert(entry.rows).second ? entry.rowBytes : 0);
    ++tally.count;
    const bool isPast =
        tally.count > tally.most || (tally.count > kLeastAutosaves && tally.bytes > limits::kAutosaveBytes);
    if (isPast && entry.id != presentId) surplus.push_back(entry.id);
  }
  return surplus;
}

void receiveStorage(Context& context, const Field& news) {
  Saving& saving = context.state.saving;
  if (news["tab"]) {
    saving.tab = news["tab"].text();
    saving.work = {.opened = context.state.document, .isLinked = true};
  } else if (news["due"]) {
    saving.isWaiting = false;
    keepWork(context);
  } else if (news["entries"]) {
    takeEntries(context, news["entries"]);
  } else if (news["found"]) {
    takeRecord(context, news["found"]);
  } else if (news["written"]) {
    saving.failure.clear();
    const auto keeping = news["written"].choice<Keeping>();
    if (!isAutosave(keeping)) saving.unconfirmed.reset();
    if (keeping == Keeping::Named) inform(context, "Saved in this browser.");
  } else if (news["missing"]) {
    writeAfresh(saving);
    if (saving.unconfirmed) keep(context, *saving.unconfirmed);
  } else {
    takeFailure(context, news);
  }
}

void settleSaving(Context& context) {
  State& state = context.state;
  Saving& saving = state.saving;
  const bool showsList = state.view.dialog == "files" || state.view.dialog == "marking";
  if (std::exchange(saving.isListShown, showsList) != showsList && showsList) {
    keepWork(context);
    context.send("storage-list");
  }
  if (!needsRecord(state)) return;
  if (!std::exchange(saving.work.isMarked, true)) context.send("address-mark", Packet(Json(saving.work.id)));
  if (saving.work.written != state.document && !std::exchange(saving.isWaiting, true)) context.send("storage-timer");
}

}  // namespace thetalab::app
