// What the inspection tools know beyond the document. Their switches are the view's choices.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/inspect/diagnosis.h"
#include "app/inspect/run_log.h"
#include "app/selection.h"
#include "app/trainer_link.h"

namespace thetalab::app {

/// A question for the worker. It is forgotten as soon as its subject changes, so its answer is never stale.
struct Enquiry {
  std::optional<engine::Reply> reply;
  std::string failure;
  RequestId request = 0;

  template <class Answer>
  const Answer* answer() const {
    return reply ? std::get_if<Answer>(&reply->body) : nullptr;
  }
};

struct Inspection {
  Enquiry gradient;  ///< of the cost over every training row
  Enquiry step;      ///< a Snapshot after the coming step, without weights if they cannot be foreseen
  Enquiry check;
  /// Inspect replaced the learning curve because a part was selected. It then keeps the curve's height.
  bool cameForward = false;
  /// What has been typed into the tools' text areas.
  std::map<std::string, std::string, std::less<>> texts;
  std::vector<Diagnosis> diagnoses;

  // What the above were worked out from.
  Document document;
  std::optional<Dataset> data;
  int mistake = 0;
  std::pair<std::uint32_t, std::int64_t> runAndStep;
  std::optional<Part> part;
  RunLog log;

  const std::string& text(std::string_view id) const;
};

struct TypeText {
  std::string id;
  std::string text;
};

/// Asks for a gradient that `gradientIsSlow` has held back.
struct AskForGradient {};

void perform(const TypeText& typed, Context& context);
void perform(const AskForGradient&, Context& context);

/// Whether weights are streaming in, as opposed to a press or two of Step.
bool isTraining(const State& state);
/// Whether a pass over this many rows fits in a frame.
bool isQuick(const State& state, int rows);
/// Whether the gradient over every training row takes so long that it waits to be asked for.
bool gradientIsSlow(const State& state);

/// Why there is no answer to show: it failed, or it is on its way.
std::string excuseOf(const Enquiry& enquiry);
std::string gradientExcuse(const State& state);

void settleInspection(Context& context);

}  // namespace thetalab::app
