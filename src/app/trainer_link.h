// Requests to the training worker, and the way back from each reply to whoever asked.
#pragma once

#include <map>
#include <optional>

#include "app/action.h"
#include "base/field.h"
#include "document/document.h"
#include "engine/messages.h"

namespace thetalab::app {

using RequestId = std::uint32_t;
using RequestBody = decltype(engine::Request::body);

struct TrainerLink {
  struct Asker {
    std::function<void(Context&, const engine::Reply&)> answered;
    OnFailure failed;
  };

  RequestId lastId = 0;
  std::map<RequestId, Asker> askers;
  std::optional<Dataset> data;  ///< what the worker holds
};

engine::Job jobOf(const Document& document);

RequestId ask(Context& context, RequestBody request, TrainerLink::Asker asker);

/// Sends a request about the present rows, which must exist. Unless it is cancelled, exactly one of the two functions
/// has the last word: `failed` if the worker refuses or dies, or if it is given other data first.
template <class Answer>
RequestId ask(Context& context, RequestBody request, const std::function<void(Context&, const Answer&)>& answered,
              OnFailure failed) {
  const auto unwrap = [answered](Context& later, const engine::Reply& reply) {
    answered(later, std::get<Answer>(reply.body));
  };
  return ask(context, std::move(request), {unwrap, std::move(failed)});
}

/// Sends a message that has no answer.
void tell(Context& context, RequestId id, RequestBody message);
/// Neither of the request's functions will be called. Does nothing if it is over.
void cancel(Context& context, RequestId id);

void receiveTrainerReply(Context& context, const Field& reply);
void receiveTrainerCrash(Context& context, const Field& cause);

}  // namespace thetalab::app
