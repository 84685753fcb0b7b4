#include "app/inspect/inspection.h"

#include "app/inspect/pass.h"
#include "app/state.h"

namespace thetalab::app {
namespace {

/// Multiply-adds of forward passes: about a millisecond with the way back, and about two seconds.
constexpr double kQuickWork = 4e5;
constexpr double kSlowWork = 2e9;

void forget(Context& context, Enquiry& enquiry) {
  cancel(context, enquiry.request);
  enquiry = {};
}

bool isUnasked(const Enquiry& enquiry) { return enquiry.request == 0 && !enquiry.reply; }

void enquire(Context& context, Enquiry Inspection::* which, RequestBody request) {
  const RequestId id =
      ask(context, std::move(request),
          {[which](Context& later, const engine::Reply& reply) { (later.state.inspection.*which).reply = reply; },
           [which](Context& later, const std::string& message) { (later.state.inspection.*which).failure = message; }});
  context.state.inspection.*which = {.request = id};
}

void forgetStaleAnswers(Context& context) {
  const State& state = context.state;
  Inspection& inspection = context.state.inspection;
  const bool isSame = inspection.document == state.document && inspection.data == state.data.rows;
  if (!isSame) {
    inspection.document = state.document;
    inspection.data = state.data.rows;
    forget(context, inspection.gradient);
  }
  const int mistake = state.view.choice("check.mistake");
  if (std::exchange(inspection.mistake, mistake) != mistake || !isSame) forget(context, inspection.check);
  const std::pair runAndStep{state.run.number, state.run.record.progress.steps};
  if (std::exchange(inspection.runAndStep, runAndStep) != runAndStep || !isSame || state.run.spell) {
    forget(context, inspection.step);
  }
}

bool hasPartToInspect(const State& state) {
  return state.selection.part && state.selection.part->kind != Part::Kind::Layer;
}

/// Inspect takes the learning curve's place when a part is selected, and gives it back when it is wanted again.
void followSelection(State& state) {
  Inspection& inspection = state.inspection;
  std::string& tool = state.view.tool;
  const bool isNew = std::exchange(inspection.part, state.selection.part) != state.selection.part;
  if (tool != "inspect") inspection.cameForward = false;
  if (inspection.cameForward && (!hasPartToInspect(state) || isTraining(state))) {
    inspection.cameForward = false;
    tool = "curve";
  } else if (isNew && hasPartToInspect(state) && tool == "curve" && !state.run.spell &&
             !covers("curve", state.view.highlight) && accessTo(state, "inspect") != Access::Hidden) {
    inspection.cameForward = true;
    tool = "inspect";
  }
}

void findGradient(Context& context) {
  State& state = context.state;
  if (!isUnasked(state.inspection.gradient)) return;
  const Split& train = state.data.rows->train;
  if (isQuick(state, train.rows())) {
    state.inspection.gradient.reply = {0, engine::Gradient{passOver(state, train).gradient}};
  } else if (!state.run.spell && !gradientIsSlow(state)) {
    perform(AskForGradient{}, context);
  }
}

void foreseeStep(Context& context) {
  State& state = context.state;
  if (!isUnasked(state.inspection.step) || state.run.spell) return;
  if (auto rehearsal = state.inspection.log.rehearsal(state)) {
    enquire(context, &Inspection::step, std::move(*rehearsal));
  } else {
    state.inspection.step.reply = {0, engine::Snapshot{}};
  }
}

}  // namespace

const std::string& Inspection::text(std::string_view id) const {
  static const std::string kNone;
  const auto found = texts.find(id);
  return found == texts.end() ? kNone : found->second;
}

void perform(const TypeText& typed, Context& context) { context.state.inspection.texts[typed.id] = typed.text; }

void perform(const AskForGradient&, Context& context) {
  const State& state = context.state;
  if (!state.data.rows || !isUnasked(state.inspection.gradient)) return;
  enquire(context, &Inspection::gradient, engine::ComputeGradient{jobOf(state.document)});
}

bool isTraining(const State& state) {
  constexpr int kMostPresses = 8;
  return state.run.spell && state.run.spell->left.steps.value_or(kMostPresses) >= kMostPresses;
}

bool isQuick(const State& state, int rows) { return rows * (forwardWork(state.layout) + kWorkPerRow) <= kQuickWork; }

bool gradientIsSlow(const State& state) {
  return state.data.rows && state.data.rows->train.rows() * forwardWork(state.layout) > kSlowWork;
}

std::string excuseOf(const Enquiry& enquiry) { return enquiry.failure.empty() ? "Working it out…" : enquiry.failure; }

std::string gradientExcuse(const State& state) {
  if (!state.data.rows || state.data.rows->train.rows() == 0) return "There are no training rows yet.";
  if (isTraining(state)) return "Pause to see the gradient over every row.";
  const Enquiry& enquiry = state.inspection.gradient;
  return gradientIsSlow(state) && isUnasked(enquiry) ? "The gradient over every row takes a while." : excuseOf(enquiry);
}

void settleInspection(Context& context) {
  State& state = context.state;
  Inspection& inspection = state.inspection;
  inspection.log.follow(state);
  forgetStaleAnswers(context);
  followSelection(state);
  // A diagnosis moves the results beneath it, so it waits for the pointer to be let go.
  if (!state.history.inGesture) inspection.diagnoses = diagnose(state);

  const std::string_view tool = state.view.choice("dock.size") == kShutDock ? std::string_view() : state.view.tool;
  state.selection.wavefront = tool == "steps" ? wavefrontOf(state) : std::nullopt;
  if (!state.data.rows || state.data.rows->train.rows() == 0) return;
  const bool inspects = tool == "inspect" && hasPartToInspect(state);
  if (inspects || (tool == "matrices" && state.view.choice("matrices.show") == 1)) findGradient(context);
  if (inspects) foreseeStep(context);
  if (tool == "check" && isUnasked(inspection.check) && !state.run.spell) {
    enquire(context, &Inspection::check,
            engine::CheckGradient{jobOf(state.document), static_cast<Mistake>(inspection.mistake)});
  }
}

}  // namespace thetalab::app
