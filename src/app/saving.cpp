#include "app/saving.h"

#include <set>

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

std::string summaryOf(const State& state) {
  const auto& evaluation = state.results.evaluation;
  const bool isScored =
      evaluation && evaluation->train.accuracy && state.results.subject->weights == state.document.weights;
  return concat(describe(state.document.network),
                isScored ? concat(" · ", percent(*evaluation->train.accuracy, 0), " right") : "");
}

void write(Context& context, const std::string& id, Keeping keeping) {
  Saving& saving = context.state.saving;
  const Document& document = context.state.document;
  PacketWriter out;
  Json record = {{"id", id}, {"keeping", idOf(keeping)}, {"title", document.title}, {"rows", ""}};
  record["summary"] = summaryOf(context.state);
  const std::size_t bulk = bulkOf(document);
  const bool isApart = bulk > kMostRowBytesInline;
  record["rowBytes"] = isApart ? bulk : 0;
  record["body"] = out.add(quickly(isApart ? withoutBulk(document) : document));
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
                news["keeping"] && news["keeping"].choice<Keeping>() == Keeping::Named);
  saving.storedRows.reset();
  if (!saving.entries) saving.entries.emplace();
}

void takeEntries(Context& context, const Field& list) {
  Saving& saving = context.state.saving;
  std::vector<SavedEntry>& entries = saving.entries.emplace();
  for (const Field& entry : list.items()) {
    entries.push_back({entry["id"].text(), entry["keeping"].choice<Keeping>(), entry["title"].text(),
                       entry["summary"].text(), entry["when"].text(), entry["rows"].text(), entry["bytes"].count(),
                       entry["rowBytes"].count()});
  }
  const std::vector<std::string> surplus = surplusOf(entries, saving.work.id);
  if (!surplus.empty()) context.send("storage-delete", Packet(Json(surplus)));
}

/// {id, keeping, body, isOurs, isNewest, and perhaps rows and rowsBody}. Only a record that this tab wrote is written
/// again.
void restore(Context& context, const Field& record) {
  Saving& saving = context.state.saving;
  Document document = decode(record["body"].bytes().span());
  const std::string rowsId = record["rows"].text();
  if (!rowsId.empty()) document.data = decode(record["rowsBody"].bytes().span()).data;
  perform(Open{document}, context);
  if (!rowsId.empty()) {
    saving.storedRows = document.data;
    saving.rowsId = rowsId;
  }
  if (record["isNewest"].boolean()) inform(context, "This is where you left off. Files lists your earlier work.");
  if (!record["isOurs"].boolean()) return;
  saving.work.id = record["id"].text();
  saving.work.written = document;
  if (record["keeping"].choice<Keeping>() != Keeping::Passing) saving.work.opened.reset();
}

/// Writes all of the work again, since its record is not there.
void writeAfresh(Saving& saving) {
  saving.work.written.reset();
  saving.storedRows.reset();
}

}  // namespace

std::span<const Name> namesOf(Keeping) {
  static constexpr Name kNames[] = {{"named", "Saved"}, {"automatic", "Autosaved"}, {"passing", "Opened"}};
  return kNames;
}

void perform(const Save&, Context& context) {
  require(isOn(context.state), "An embedded lab saves nothing. Open the full lab to save.");
  write(context, nextId(context.state.saving), Keeping::Named);
}

void perform(const OpenSaved& open, Context& context) { context.send("storage-open", Packet(Json(open.id))); }

void perform(const DeleteSaved& request, Context& context) {
  context.send("storage-delete", Packet(Json::array({request.id})));
  if (!context.state.saving.failure.empty()) writeAfresh(context.state.saving);  // there may be room now
}

void keepWork(Context& context) {
  State& state = context.state;
  Saving::Work& work = state.saving.work;
  if (!needsRecord(state) || work.written == state.document) return;
  work.written = state.document;  // a write that fails is tried again after the next change
  try {
    write(context, work.id, work.opened ? Keeping::Passing : Keeping::Automatic);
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
    if (entry.keeping == Keeping::Named) continue;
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
    restore(context, news["found"]);
  } else if (news["written"]) {
    saving.failure.clear();
    if (news["written"].choice<Keeping>() == Keeping::Named) inform(context, "Saved in this browser.");
  } else if (news["missing"]) {
    writeAfresh(saving);
    if (news["missing"].choice<Keeping>() == Keeping::Named) perform(Save{}, context);
  } else {
    takeFailure(context, news);
  }
}

void settleSaving(Context& context) {
  State& state = context.state;
  Saving& saving = state.saving;
  const bool showsList = state.view.dialog == "files";
  if (std::exchange(saving.isListShown, showsList) != showsList && showsList) {
    keepWork(context);
    context.send("storage-list");
  }
  if (!needsRecord(state)) return;
  if (!std::exchange(saving.work.isMarked, true)) context.send("address-mark", Packet(Json(saving.work.id)));
  if (saving.work.written != state.document && !std::exchange(saving.isWaiting, true)) context.send("storage-timer");
}

}  // namespace thetalab::app
