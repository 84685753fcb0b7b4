#include "app/exercise_marking.h"

#include <algorithm>

#include "app/state.h"
#include "base/error.h"
#include "document/link.h"
#include "nn/budget.h"

namespace thetalab::app {

struct Marking::Progress {
  std::string text;
  std::vector<lesson::FoundLink> links;  ///< views of `text`
  std::string ownFragment;
  bool hasAsked = false;  ///< for the download of the data
  std::size_t next = 0;
  lesson::Entry entry;
  std::optional<Evaluator> evaluator;  ///< of the entry's attempt
  Memo<Dataset, DataSpec> rows;
};

namespace {

constexpr double kSliceSeconds = 0.012;

void restart(Marking& marking) {
  const auto progress = std::make_shared<Marking::Progress>();
  progress->text = marking.handIns;
  progress->links = lesson::findLinks(progress->text);
  marking.links = static_cast<int>(progress->links.size());
  marking.marks.clear();
  marking.skipped = 0;
  marking.progress.reset();
  if (!marking.own || marking.links == 0) return;
  marking.failure.clear();
  progress->ownFragment = fragmentOf(*marking.own);
  marking.progress = progress;
}

void beginNext(Marking& marking, const Document& own, const Bytes& asset) {
  Marking::Progress& progress = *marking.progress;
  progress.entry = lesson::readHandIn(own, progress.links[progress.next++]);
  const auto& [mark, attempt] = progress.entry;
  if (mark.fragment == progress.ownFragment ||
      (!mark.fragment.empty() && std::ranges::count(marking.marks, mark.fragment, &lesson::Mark::fragment) > 0)) {
    ++marking.skipped;
  } else if (attempt) {
    const Dataset& rows = progress.rows.get(attempt->data, [&] { return buildDataset(attempt->data, asset); });
    progress.evaluator.emplace(attempt->network, attempt->weights, rows, attempt->training);
  } else {
    marking.marks.push_back(mark);
  }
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
        marking.marks.push_back(lesson::finishMark(progress.entry, std::move(*evaluation)));
        progress.evaluator.reset();
      }
    } catch (const std::exception& failure) {
      progress.evaluator.reset();
      marking.marks.push_back(progress.entry.mark);
      marking.marks.back().outcome = lesson::Outcome::Damaged;
      marking.marks.back().remark = explain(failure);
    }
  } while (steadySeconds() < deadline);
  return false;
}

}  // namespace

void perform(const SetOwnCopy& copy, Context& context) {
  Marking& marking = context.state.marking;
  marking.ownLink = trimmed(copy.link);
  marking.own.reset();
  marking.failure.clear();
  try {
    if (!marking.ownLink.empty()) marking.own = lesson::openOwnCopy(marking.ownLink);
  } catch (const Error& failure) {
    marking.failure = failure.what();
  }
  restart(marking);
}

void perform(const SetHandIns& handIns, Context& context) {
  context.state.marking.handIns = handIns.text;
  restart(context.state.marking);
}

void receiveMarkingTurn(Context& context, const Field&) { context.state.marking.isResting = false; }

void settleMarking(Context& context) {
  Marking& marking = context.state.marking;
  if (!marking.progress || !marking.own || marking.isResting) return;
  LoadedData& data = context.state.data;
  const std::optional<Asset> asset = assetOf(marking.own->data);
  if (asset && !data.assets.contains(asset->path)) {
    if (!std::exchange(marking.progress->hasAsked, true)) download(context, *asset);
    if (data.downloads.contains(asset->path)) return;
    marking.failure = concat("Marking needs ", asset->title,
                             ", which could not be loaded. Check your connection, and paste the links again.");
    return marking.progress.reset();
  }
  if (markForASlice(marking, *marking.own, asset ? data.assets[asset->path] : Bytes())) {
    marking.progress.reset();
    return announce(context, concat("Marked ", counted(std::ssize(marking.marks), "hand-in"), "."));
  }
  marking.isResting = true;
  context.send("marking-turn");
}

}  // namespace thetalab::app
