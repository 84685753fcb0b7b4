#include "app/trainer_link.h"

#include "app/state.h"
#include "base/text.h"

namespace thetalab::app {
namespace {

void failAll(Context& context, const std::string& message) {
  for (const auto& [id, asker] : std::exchange(context.state.trainer.askers, {})) asker.failed(context, message);
}

}  // namespace

engine::Job jobOf(const Document& document) {
  return {document.network, document.weights, document.frozen, document.training, document.seed};
}

RequestId ask(Context& context, RequestBody request, TrainerLink::Asker asker) {
  TrainerLink& link = context.state.trainer;
  if (link.data != context.state.data.rows) {
    link.data = context.state.data.rows;
    tell(context, 0, engine::UseData{*link.data});
    failAll(context, "The data changed before this was finished.");
  }
  const RequestId id = ++link.lastId;
  tell(context, id, std::move(request));
  link.askers[id] = std::move(asker);
  return id;
}

void tell(Context& context, RequestId id, RequestBody message) {
  context.send("trainer", engine::pack(engine::Request{id, std::move(message)}));
}

void cancel(Context& context, RequestId id) {
  if (context.state.trainer.askers.erase(id) > 0) tell(context, id, engine::Cancel{});
}

void receiveTrainerReply(Context& context, const Field& packed) {
  const engine::Reply reply = engine::unpackReply(packed.packet());
  auto& askers = context.state.trainer.askers;
  const auto found = askers.find(reply.id);
  if (found == askers.end()) return;
  const TrainerLink::Asker asker = found->second;
  const auto* snapshot = std::get_if<engine::Snapshot>(&reply.body);
  if (snapshot == nullptr || snapshot->stopped) askers.erase(found);
  if (const auto* failure = std::get_if<engine::Failure>(&reply.body)) {
    asker.failed(context, failure->message);
  } else {
    asker.answered(context, reply);
  }
}

void receiveTrainerCrash(Context& context, const Field& cause) {
  State& state = context.state;
  state.trainer.data.reset();
  const std::string message =
      concat("The training worker stopped (", cause.text(), "). Your weights are safe; press Train to carry on.");
  failAll(context, message);
  abandonTraining(context);           // a paced run may have been resting, with no request to fail
  beginRun(state, state.run.record);  // the next worker knows nothing of this run
  warn(context, message);
}

}  // namespace thetalab::app
