#include "app/file_import.h"

#include <algorithm>

#include "app/hand_ins.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/codec.h"
#include "document/link.h"
#include "formats/import/adopt/adopt.h"
#include "model/limits.h"

namespace thetalab::app {
namespace {

using Stage = FileImport::Stage;

constexpr const char* kDialog = "import";
/// A smaller file is read before a progress bar could be seen.
constexpr std::int64_t kSlowBytes = 1'000'000;

void showDialog(State& state) {
  state.view.dialog = kDialog;
  state.fileImport.hasDialog = true;
}

/// Stopping the worker frees its memory, and forgets any file that waits for its other half.
void end(Context& context, bool stopsWorker) {
  State& state = context.state;
  if (state.view.dialog == kDialog) state.view.dialog.clear();
  state.fileImport = {.request = state.fileImport.request + 1};
  if (stopsWorker) context.send("importer-stop");
}

void cancel(Context& context) {
  const FileImport& job = context.state.fileImport;
  if (job.call) job.call->reject(context, "The import was cancelled.");
  end(context, job.stage != Stage::Failed && job.stage != Stage::Idle);
}

void refuse(Context& context, const std::string& message) {
  FileImport& job = context.state.fileImport;
  if (job.call) {
    job.call->reject(context, message);
    return end(context, false);
  }
  const bool canChooseAgain = job.preview && job.preview->kind == importing::FileKind::Data;
  job.stage = canChooseAgain ? Stage::Choosing : Stage::Failed;
  job.failure = message;
  showDialog(context.state);
}

void ask(Context& context, std::string channel, Json request) {
  request["id"] = ++context.state.fileImport.request;
  context.send(std::move(channel), Packet(std::move(request)));
}

/// Columns that the user has ticked or left out stay so when the target changes, and the old target joins the inputs.
importing::Choices changed(importing::Choices choices, const importing::Preview& preview, const ChooseImport& change) {
  using What = ChooseImport::What;
  const auto [what, value, column] = change;
  if (what == What::Input || (what == What::Target && choices.inputs)) {
    choices.inputs.emplace();
    for (int i = 0; i < preview.width; ++i) {
      const bool isInput = std::ranges::binary_search(preview.inputs, i);
      const bool wasTarget = what == What::Target && std::ranges::binary_search(preview.targets, i);
      if (what == What::Input && i == column ? value != 0 : isInput || wasTarget) choices.inputs->emplace_back(i);
    }
  }
  if (what == What::Target) {
    choices.targets = {value};
    choices.classify.reset();
  }
  if (what == What::Classify) choices.classify = value != 0;
  if (what == What::Scale) choices.scale = value != 0;
  if (what == What::TestPercent)
    choices.testShare = value == ChooseImport::kAutomatic ? std::nullopt : std::optional(value / 100.0);
  return choices;
}

/// Asks for the next change or, once there is none and the user has accepted, for the rows.
void askNext(Context& context) {
  FileImport& job = context.state.fileImport;
  if (!job.changes.empty()) {
    job.asked = changed(job.choices, *job.preview, job.changes.front());
    ask(context, "importer", {{"options", pack(job.asked).head()}});
  } else if (job.stage == Stage::Building) {
    ask(context, "importer", {{"accept", true}});
  }
}

void begin(Context& context, const Field& files, const std::optional<Call>& call) {
  const importing::Choices choices = importing::readChoices(files["options"]);
  const std::string name = files["name"].text();
  const std::int64_t size = files["size"].count();
  cancel(context);
  FileImport& job = context.state.fileImport;
  job = {.stage = Stage::Reading, .request = job.request, .name = name, .asked = choices, .call = call};
  if (size > static_cast<std::int64_t>(limits::kFileBytes)) {
    return refuse(context,
                  concat("The file is more than ", limits::kFileBytes / 1'000'000, " MB, which is the limit."));
  }
  if (size > kSlowBytes) showDialog(context.state);
  ask(context, "importer-open", {{"options", pack(choices).head()}});
}

Packet resultOf(const importing::Preview& preview) {
  Json classes;
  for (const auto& [label, count] : preview.classes) classes[label] = count;
  return Packet(
      Json{{"kind", idOf(preview.kind)}, {"rows", preview.rows}, {"classes", classes}, {"notes", preview.notes}});
}

void adopt(Context& context, const importing::Offer& offer) {
  State& state = context.state;
  importing::Preview preview = state.fileImport.preview.value();
  importing::Adoption adoption;
  if (const auto* weights = std::get_if<importing::OfferedWeights>(&offer.content)) {
    require(accessTo(state, "weight") == Access::Free && accessTo(state, "network") == Access::Free,
            "The author of this experiment has locked its network, so weights cannot be imported into it.");
    adoption = adoptWeights(state.document, *weights, state.data.rows ? &state.data.rows->train : nullptr);
    abandonTraining(context);
    keepWork(context);
    commit(context, concat("Import ", offer.name), adoption.document);
    beginWork(state);
  } else if (const auto* data = std::get_if<importing::OfferedData>(&offer.content)) {
    adoption = adoptData(state.document, *data, offer.name);
    perform(Open{adoption.document}, context);
  } else {
    perform(Open{decode(std::get<importing::OfferedExperiment>(offer.content).encoded.span())}, context);
  }
  listWork(state);
  preview.notes.insert(preview.notes.end(), adoption.notes.begin(), adoption.notes.end());
  // The notes on data were in the preview. Weights have none, so theirs are told now.
  const bool isData = preview.kind == importing::FileKind::Data;
  inform(context, concat("Opened ", offer.name, ". ", joined(isData ? adoption.notes : preview.notes, " ")));
  if (const std::optional<Call> call = state.fileImport.call) {
    const auto resolve = [call, result = resultOf(preview)](Context& later) { call->resolve(later, result); };
    whenDataReady(context, resolve, [resolve](Context& later, const std::string&) { resolve(later); });
  }
  end(context, true);
}

void receiveOffer(Context& context, const importing::Offer& offer) {
  const auto take = [offer, request = context.state.fileImport.request](Context& ready) {
    if (ready.state.fileImport.request != request) return;
    try {
      adopt(ready, offer);
    } catch (const std::exception&) {
      refuse(ready, explainCaught());
    }
  };
  // Weights are tried on the present data, which may still be downloading.
  if (!std::holds_alternative<importing::OfferedWeights>(offer.content)) return take(context);
  whenDataReady(context, take, [take](Context& later, const std::string&) { take(later); });
}

}  // namespace

void perform(const PickFiles&, Context& context) { context.send("pick-files"); }

void perform(const ChooseImport& choose, Context& context) {
  FileImport& job = context.state.fileImport;
  if (job.stage != Stage::Choosing) return;
  job.failure.clear();
  job.changes.push_back(choose);
  if (job.changes.size() == 1) askNext(context);
}

void perform(const AcceptImport&, Context& context) {
  FileImport& job = context.state.fileImport;
  job.stage = Stage::Building;
  job.progress = 0;
  job.failure.clear();
  if (job.changes.empty()) askNext(context);
}

void receiveFiles(Context& context, const Field& files) {
  if (context.state.view.dialog == "marking") return readHandInFiles(context, files["size"].count());
  begin(context, files, std::nullopt);
}

void importFile(Context& context, const Call& call, const Field& request) { begin(context, request, call); }

void receivePasted(Context& context, const Field& pasted) {
  const Bytes text = pasted.bytes();
  if (!looksLikeLink(textOf(text))) return context.send("pasted-no-link");
  perform(OpenSource{std::string(textOf(text))}, context);
}

void receiveImporterReply(Context& context, const Field& reply) {
  FileImport& job = context.state.fileImport;
  if (reply["id"].integer() != job.request) return;
  try {
    if (reply["progress"]) {
      job.progress = reply["progress"].number();
      return;
    }
    if (reply["offer"]) return receiveOffer(context, importing::unpackOffer(reply["offer"]));
    if (reply["preview"]) job.preview = importing::unpackPreview(reply["preview"]);
    const bool answersChange = !job.changes.empty();
    if (answersChange) job.changes.erase(job.changes.begin());
    if (reply["error"]) {
      refuse(context, reply["error"].text());
      return askNext(context);
    }
    job.choices = job.asked;
    if (answersChange) return askNext(context);
    if (job.call || job.preview->kind != importing::FileKind::Data) return perform(AcceptImport{}, context);
    job.stage = Stage::Choosing;
    showDialog(context.state);
  } catch (const std::exception&) {
    refuse(context, explainCaught());
  }
}

void receiveImporterCrash(Context& context, const Field& cause) {
  if (context.state.fileImport.stage == Stage::Idle) return;
  context.state.fileImport.preview.reset();
  refuse(context, concat("The file reader stopped (", cause.text(), "). Your work is unchanged."));
}

void settleImport(Context& context) {
  if (context.state.fileImport.hasDialog && context.state.view.dialog != kDialog) cancel(context);
}

}  // namespace thetalab::app
