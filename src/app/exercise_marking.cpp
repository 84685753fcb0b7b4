#include "app/exercise_marking.h"

#include <algorithm>
#include <map>

#include "app/hand_ins.h"
#include "app/state.h"
#include "base/error.h"
#include "nn/budget.h"

namespace thetalab::app {

struct Marking::Progress {
  std::string text;
  std::vector<lesson::FoundLink> links;  ///< views of `text`
  /// By the text of their links, so that a change to one link marks only that one again.
  std::map<std::string_view, lesson::Mark> known;
  std::uint32_t ownIdentity = 0;
  bool hasAsked = false;  ///< for the download of the data
  std::size_t next = 0;
  lesson::Entry entry;
  std::optional<Evaluator> evaluator;  ///< of the entry's attempt
  Memo<Dataset, DataSpec> rows;
};

namespace {

constexpr double kSliceSeconds = 0.012;

constexpr std::size_t kMostCharactersInBox = 60'000;

void restart(Marking& marking) {
  const auto progress = std::make_shared<Marking::Progress>();
  progress->text = marking.taken + marking.handIns;
  progress->links = lesson::findLinks(progress->text);
  if (const auto& earlier = marking.progress) {
    for (const lesson::FoundLink& link : progress->links) {
      const auto found = earlier->known.find(link.text);
      if (found != earlier->known.end()) progress->known[link.text] = found->second;
    }
  }
  marking.progress = progress;
  marking.links = static_cast<int>(progress->links.size());
  marking.marks.clear();
  marking.order.clear();
  marking.chosen = -1;
  marking.skipped = 0;
  marking.isBusy = marking.own && marking.links > 0;
  if (!marking.own) return;
  marking.failure.clear();
  progress->ownIdentity = lesson::identityOf(*marking.own);
}

void setOwn(Marking& marking, std::optional<Document> own) {
  marking.own = std::move(own);
  marking.failure.clear();
  marking.progress.reset();
  restart(marking);
}

/// A mark without a name is put last.
void sortMarks(Marking& marking) {
  std::vector<std::string> keys;
  marking.order.clear();
  for (const lesson::Mark& mark : marking.marks) {
    const std::string key = !marking.isByName ? "" : (mark.student.empty() ? "\xFF" : lesson::nameKeyOf(mark.student));
    const auto place = std::ranges::upper_bound(marking.order, key, {}, [&](int i) -> auto& { return keys[i]; });
    marking.order.insert(place, static_cast<int>(keys.size()));
    keys.push_back(key);
  }
}

bool isRepeat(const Marking& marking, const lesson::Mark& mark) {
  const auto isSame = [&](const lesson::Mark& other) {
    return other.identity == mark.identity && other.work && other.work->exercise == mark.work->exercise;
  };
  return mark.work && (mark.identity == marking.progress->ownIdentity || std::ranges::any_of(marking.marks, isSame));
}

/// Of the link that was last begun.
void addMark(Marking& marking, lesson::Mark mark) {
  Marking::Progress& progress = *marking.progress;
  const lesson::FoundLink& link = progress.links[progress.next - 1];
  progress.known[link.text] = mark;
  progress.evaluator.reset();
  if (isRepeat(marking, mark)) {
    ++marking.skipped;
    return;
  }
  mark.line = link.line;
  if (mark.student.empty() && !link.label.empty()) {
    mark.student = link.label;
    mark.remark += " The name is from the pasted line.";
  }
  marking.order.push_back(static_cast<int>(marking.marks.size()));
  marking.marks.push_back(std::move(mark));
}

void beginNext(Marking& marking, const Document& own, const Bytes& asset) {
  Marking::Progress& progress = *marking.progress;
  const lesson::FoundLink& link = progress.links[progress.next++];
  if (const auto found = progress.known.find(link.text); found != progress.known.end()) {
    return addMark(marking, found->second);
  }
  progress.entry = lesson::readHandIn(own, link);
  const auto& [mark, attempt] = progress.entry;
  if (!attempt || isRepeat(marking, mark)) {
    addMark(marking, mark);
    if (attempt) progress.known.erase(link.text);  // it has no score, should the one that it repeats be deleted
    return;
  }
  const Dataset& rows = progress.rows.get(attempt->data, [&] { return buildDataset(attempt->data, asset); });
  progress.evaluator.emplace(attempt->network, attempt->weights, rows, attempt->training);
}

/// True once every link is marked.
bool markForASlice(Marking& marking, const Document& own, const Bytes& asset) {
  Marking::Progress& progress = *marking.progress;
  const double deadline = steadySeconds() + kSliceSeconds;
  Budget budget(steadySeconds, deadline);
  do {
    try {
      if (!progress.evaluator) {
        if (progress.next == progress.links.size()) return true;
        beginNext(marking, own, asset);
      } else if (auto evaluation = progress.evaluator->advance(budget)) {
        addMark(marking, lesson::finishMark(progress.entry, std::move(*evaluation)));
      }
    } catch (const std::exception&) {
      progress.entry.mark.outcome = lesson::Outcome::Damaged;
      progress.entry.mark.remark = explainCaught();
      addMark(marking, progress.entry.mark);
    }
  } while (steadySeconds() < deadline);
  return false;
}

}  // namespace

int Marking::chosenRow() const {
  return chosen < 0 ? -1 : static_cast<int>(std::ranges::find(order, chosen) - order.begin());
}

void perform(const BeginMarking&, Context& context) {
  State& state = context.state;
  state.view.dialog = "marking";
  if (state.marking.own) return;
  if (!state.marking.ownLink.empty()) return perform(SetOwnCopy{state.marking.ownLink}, context);
  if (!state.saving.entries) return;
  const std::vector<SavedEntry>& entries = *state.saving.entries;
  auto kept = std::ranges::find(entries, state.marking.ownId, &SavedEntry::id);
  if (kept == entries.end()) kept = std::ranges::find(entries, Keeping::Exercise, &SavedEntry::keeping);
  if (kept != entries.end()) perform(OpenSaved{kept->id, Use::Marking}, context);
}

void perform(const SetOwnCopy& copy, Context& context) {
  Marking& marking = context.state.marking;
  marking.ownLink = trimmed(copy.link);
  marking.ownId.clear();
  try {
    setOwn(marking, marking.ownLink.empty() ? std::nullopt : std::optional(lesson::openOwnCopy(marking.ownLink)));
  } catch (const Error& failure) {
    setOwn(marking, std::nullopt);
    marking.failure = failure.what();
  }
  holdHandIns(context);
}

void markAgainst(Context& context, const Document& exercise, const std::string& id) {
  Marking& marking = context.state.marking;
  marking.ownLink.clear();
  marking.ownId = id;
  setOwn(marking, exercise);
  holdHandIns(context);
}

void takeHandIns(Context& context, const std::string& text) {
  Marking& marking = context.state.marking;
  marking.taken += concat(marking.handIns, marking.handIns.empty() ? "" : "\n", text);
  perform(SetHandIns{}, context);
}

void perform(const SetHandIns& handIns, Context& context) {
  Marking& marking = context.state.marking;
  marking.handIns = handIns.text;
  if (marking.handIns.size() > kMostCharactersInBox) marking.taken += std::exchange(marking.handIns, "") + "\n";
  restart(marking);
  holdHandIns(context);
}

void perform(const ClearHandIns&, Context& context) {
  context.state.marking.taken.clear();
  perform(SetHandIns{}, context);
}

void perform(const SortMarks& sort, Context& context) {
  context.state.marking.isByName = sort.byName;
  sortMarks(context.state.marking);
}

bool showsChosenMark(const State& state) {
  const Marking& marking = state.marking;
  if (marking.chosen < 0) return false;
  const std::optional<Document>& work = marking.marks[marking.chosen].work;
  return work && (work->weights == state.document.weights ||
                  (work->exercise && !work->exercise->student.empty() && work->exercise == state.document.exercise));
}

void perform(const ChooseMark& choose, Context& context) {
  State& state = context.state;
  Marking& marking = state.marking;
  marking.chosen = marking.order.at(choose.row);
  const std::optional<Document>& work = marking.marks[marking.chosen].work;
  if (!choose.opens || !work) return;
  const auto isOnScreen = [&](const lesson::Mark& mark) { return mark.work == state.document; };
  const bool replacesAnother = *work != state.document && std::ranges::any_of(marking.marks, isOnScreen);
  perform(Open{*work}, context);
  // One Undo brings back the instructor's own experiment, however many hand-ins were looked at.
  if (replacesAnother) state.history.undo.pop_back();
  state.view.pane = Pane::Results;
}

void receiveMarkingTurn(Context& context, const Field&) { context.state.marking.isResting = false; }

void settleMarking(Context& context) {
  Marking& marking = context.state.marking;
  if (!marking.isBusy || !marking.own || marking.isResting) return;
  LoadedData& data = context.state.data;
  const std::optional<Asset> asset = assetOf(marking.own->data);
  if (asset && !data.assets.contains(asset->path)) {
    if (!std::exchange(marking.progress->hasAsked, true)) download(context, *asset);
    if (data.downloads.contains(asset->path)) return;
    marking.failure = concat("Marking needs ", asset->title,
                             ", which could not be loaded. Check your connection, and paste the links again.");
    marking.isBusy = false;
    return;
  }
  if (markForASlice(marking, *marking.own, asset ? data.assets[asset->path] : Bytes())) {
    marking.isBusy = false;
    lesson::flagRepeats(marking.marks, *marking.own);
    sortMarks(marking);
    return announce(context, concat("Marked ", counted(std::ssize(marking.marks), "hand-in"), "."));
  }
  marking.isResting = true;
  context.send("marking-turn");
}

}  // namespace thetalab::app
