#include "app/scripting.h"

#include <algorithm>

#include "app/address.h"
#include "app/lesson_facts.h"
#include "app/prediction.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/presets.h"
#include "document/setup.h"
#include "model/model_json.h"

namespace thetalab::app {
namespace {

void listPresets(Context& context, const Call& call, const Field&) {
  Json list = Json::array();
  for (const Preset& preset : presets()) {
    list.push_back({{"id", preset.id}, {"title", preset.title}, {"group", preset.group}, {"summary", preset.summary}});
  }
  call.resolve(context, Packet(std::move(list)));
}

/// Resolves once the data of a change have arrived. If they cannot, takes the change back.
void resolveWithData(Context& context, const Call& call, const Document& before) {
  const auto takeBack = [call, before](Context& later, const std::string& message) {
    History& history = later.state.history;
    if (!history.undo.empty() && history.undo.back().document == before) {
      perform(Undo{}, later);
      history.redo.pop_back();
    }
    call.reject(later, message);
  };
  whenDataReady(context, [call](Context& later) { call.resolve(later); }, takeBack);
}

void open(Context& context, const Call& call, const Field& request) {
  const Document before = context.state.document;
  const Field source = request["source"];
  if (source.isText()) {
    perform(OpenSource{source.text()}, context);
  } else {
    require(source.isObject(), "open takes a preset's id, a link or a setup object.");
    const Packet setup = source.packet();
    perform(Open{readSetup(Field(setup, "The setup"))}, context);
    listWork(context.state);
  }
  resolveWithData(context, call, before);
}

void set(Context& context, const Call& call, const Field& request) {
  const Document before = context.state.document;
  require(request["part"].isObject(), "set takes part of a setup, such as {training: {lambda: 1}}.");
  const Packet part = request["part"].packet();
  commit(context, "Change by script", mergeSetup(before, Field(part, "The setup")));
  resolveWithData(context, call, before);
}

void setup(Context& context, const Call& call, const Field&) { call.resolve(context, setupOf(context.state.document)); }

void link(Context& context, const Call& call, const Field&) {
  call.resolve(context, Packet(Json(linkTo(context.state, context.state.document))));
}

Packet evaluationPacket(const Evaluation& evaluation, int parameters) {
  const auto scoreJson = [](const Score& score) {
    return Json{
        {"rows", score.rows}, {"loss", score.loss}, {"accuracy", score.accuracy ? Json(*score.accuracy) : Json()}};
  };
  Json train = scoreJson(evaluation.train);
  train["cost"] = evaluation.cost;
  return Packet(Json{
      {"parameters", parameters}, {"train", train}, {"test", evaluation.test ? scoreJson(*evaluation.test) : Json()}});
}

/// Asks the worker about the present document, and resolves with what `describe` makes of the answer.
template <class Request, class Answer>
void relay(Context& context, const Call& call, Packet (*describe)(const Answer&, const ParameterLayout&)) {
  const auto askWorker = [call, describe](Context& ready) {
    const auto answered = [call, describe, layout = ready.state.layout](Context& later, const Answer& answer) {
      call.resolve(later, describe(answer, layout));
    };
    ask<Answer>(ready, Request{jobOf(ready.state.document)}, answered, call.rejecter());
  };
  whenDataReady(context, askWorker, call.rejecter());
}

void evaluate(Context& context, const Call& call, const Field&) {
  const auto answered = [call, parameters = context.state.layout.count](Context& later, const Evaluation& evaluation) {
    call.resolve(later, evaluationPacket(evaluation, parameters));
  };
  whenEvaluated(context, {answered, call.rejecter()});
}

void gradient(Context& context, const Call& call, const Field&) {
  relay<engine::ComputeGradient, engine::Gradient>(context, call,
                                                   [](const engine::Gradient& answer, const ParameterLayout& layout) {
                                                     PacketWriter out;
                                                     return out.finish(layersToJson(answer.values, layout, out));
                                                   });
}

void checkGradient(Context& context, const Call& call, const Field&) {
  relay<engine::CheckGradient, GradientCheck>(context, call, [](const GradientCheck& check, const ParameterLayout&) {
    return Packet(Json{
        {"relativeDifference", check.relativeDifference}, {"parameters", check.checked.size()}, {"rows", check.rows}});
  });
}

engine::Until readUntil(const Field& field) {
  constexpr const char* kUsage = "train needs to know how long for: give {epochs}, {steps} or {seconds}.";
  require(field.isObject(), kUsage);
  field.allowOnly({"epochs", "steps", "seconds", "accuracy", "converged"});
  engine::Until until;
  if (field["epochs"]) until.epochs = field["epochs"].number(0, 1e12);
  if (field["steps"]) until.steps = field["steps"].count();
  if (field["seconds"]) until.seconds = field["seconds"].number(0, 1e9);
  if (field["accuracy"]) until.accuracy = field["accuracy"].number(0, 1);
  until.converged = field["converged"] && field["converged"].boolean();
  require(until.epochs || until.steps || until.seconds || until.accuracy || until.converged, kUsage);
  return until;
}

void train(Context& context, const Call& call, const Field& request) {
  const auto finished = [call](Context& later, const SpellResult& result) {
    const engine::Progress& added = result.added;
    call.resolve(later, Packet(Json{{"steps", added.steps},
                                    {"examples", added.examples},
                                    {"evaluations", added.evaluations},
                                    {"seconds", added.seconds},
                                    {"stopped", idOf(result.stopped)}}));
  };
  beginSpell(context, {.left = readUntil(request["until"]), .finished = finished, .failed = call.rejecter()});
}

/// Rows that the quick way in could not take: none at all, or ones for which the reader has a complaint.
void predict(Context& context, const Call& call, const Field& request) {
  const Matrix rows = request["rows"].matrix();
  const int units = context.state.document.network.output().units;
  std::vector<double> outputs(static_cast<std::size_t>(rows.rows()) * units);
  if (rows.rows() > 0) predictRows(context.state, rows.doubles().span(), rows.columns(), outputs);
  PacketWriter out;
  call.resolve(context, out.finish(out.add(Matrix(rows.rows(), units, std::move(outputs)))));
}

template <class Request>
void press(Context& context, const Call& call, const Field&) {
  perform(Request{}, context);
  call.resolve(context);
}

constexpr std::pair<std::string_view, void (*)(Context&, const Call&, const Field&)> kMethods[] = {
    {"checkGradient", checkGradient},
    {"draw", drawByScript},
    {"evaluate", evaluate},
    {"exportFile", exportFile},
    {"fact", factByScript},
    {"gradient", gradient},
    {"importFile", importFile},
    {"judge", judgeByScript},
    {"lessons", listLessons},
    {"link", link},
    {"open", open},
    {"pause", press<Pause>},
    {"predict", predict},
    {"presets", listPresets},
    {"redo", press<Redo>},
    {"reset", press<Reset>},
    {"set", set},
    {"setup", setup},
    {"train", train},
    {"undo", press<Undo>},
};

}  // namespace

void Call::resolve(Context& context, const Packet& value) const {
  PacketWriter out;
  context.send("call", out.finish({{"id", id}, {"value", out.add(value)}}));
}

void Call::reject(Context& context, const std::string& message) const {
  context.send("call", Packet(Json{{"id", id}, {"error", message}}));
}

OnFailure Call::rejecter() const {
  return [call = *this](Context& context, const std::string& message) { call.reject(context, message); };
}

void receiveCall(Context& context, const Field& request) {
  const Call call{request["id"].integer()};
  try {
    const std::string name = request["method"].text();
    const auto* method = std::ranges::find(kMethods, name, [](const auto& entry) { return entry.first; });
    require(method != std::end(kMethods), "thetalab has no method called ", name, ".");
    method->second(context, call, request);
  } catch (const std::exception&) {
    call.reject(context, explainCaught());
  }
}

}  // namespace thetalab::app
