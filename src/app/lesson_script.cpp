#include "app/lesson_script.h"

#include <algorithm>

#include "app/network_edits.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "data/truth_table.h"
#include "document/data_json.h"
#include "document/edits.h"
#include "document/setup.h"
#include "document/unit_edits.h"

namespace thetalab::app {
namespace {

/// {layer, unit, from}, numbered as for a fact.
ParameterPlace readPlace(const State& state, const Field& field) {
  const int layers = state.document.network.layerCount();
  const int layer = field["layer"] ? field["layer"].integer(2, layers + 1) - 2 : layers - 1;
  const LayerLayout& placed = state.layout.layers[layer];
  return {layer, field["unit"] ? field["unit"].integer(1, placed.output.channels) - 1 : 0,
          field["from"] ? field["from"].integer(0, placed.fanIn) - 1 : ParameterPlace::kBias};
}

/// Also clears the desk, so that a step looks the same however it was reached.
void open(Context& context, const Field& source) {
  const Packet setup = source.packet();
  source.isText() ? perform(OpenSource{source.text()}, context)
                  : perform(Open{readSetup(Field(setup, "The setup"))}, context);
  State& state = context.state;
  View& view = state.view;
  view = {.preferences = view.preferences, .choices = {{"help.strip", view.choice("help.strip")}}};
  view.preferences.thetaNotation = true;
  state.document.note.clear();  // a preset's note tells what the step is about to ask
  state.saving.work.isLesson = true;
  state.pad = {};
  perform(CancelSweep{}, context);
  state.sweep = {};
  state.lessons.script.isFaithful = true;
}

void set(Context& context, const Field& part) {
  commit(context, "Set up the step", mergeSetup(context.state.document, part));
}

void table(Context& context, const Field& expression) {
  const GivenRows rows = truthTableOf(expression.text(), context.state.document.network.input.size());
  perform(Edit{"Fill the targets", [&](Document& document) { replaceData(document, rows); }}, context);
}

void weight(Context& context, const Field& field) {
  perform(SetWeight{readPlace(context.state, field), field["value"].number()}, context);
}

void output(Context& context, const Field& field) {
  perform(ChangeOutput{field["activation"].choice<Activation>(), field["loss"].choice<Loss>()}, context);
}

/// {layer} with `units`, `activation` or both.
void layer(Context& context, const Field& field) {
  const int index = readPlace(context.state, field).layer;
  Layer next = context.state.document.network.layers[index];
  if (field["units"]) next.units = field["units"].integer(1);
  if (field["activation"]) next.activation = field["activation"].choice<Activation>();
  perform(ChangeLayer{index, next}, context);
}

void seed(Context& context, const Field& number) {
  perform(Reseed{static_cast<std::uint32_t>(number.integer())}, context);
}

void row(Context& context, const Field& number) { perform(SelectRow{{number.integer(1) - 1}}, context); }

void select(Context& context, const Field& field) {
  const Part::Kind kind =
      field["from"] ? Part::Kind::Parameter : (field["unit"] ? Part::Kind::Unit : Part::Kind::Layer);
  perform(SelectPart{Part{kind, readPlace(context.state, field)}}, context);
}

void choose(Context& context, const Field& choices) {
  for (const std::string& id : choices.keys()) perform(Choose{id, choices[id].integer()}, context);
}

void tool(Context& context, const Field& id) { perform(ShowTool{id.text()}, context); }

void notation(Context& context, const Field& id) {
  context.state.view.preferences.thetaNotation = id.text() == "theta";
}

void reset(Context& context, const Field&) { perform(Reset{}, context); }

void collapse(Context& context, const Field&) {
  perform(Edit{"Collapse linear layers", collapseLinearLayers}, context);
}

/// {layer, unit}, which changes places with the next.
void swapWithNext(Context& context, const Field& field) {
  const ParameterPlace place = readPlace(context.state, field);
  perform(Edit{"Swap units", [&](Document& document) { swapUnits(document, place.layer, place.unit, place.unit + 1); }},
          context);
}

void sweep(Context& context, const Field& varied) {
  perform(StartSweep{varied.choice<Varied>(), suggestedEpochs(context.state)}, context);
}

void draw(Context& context, const Field& strokes) { perform(PadDraw{readStrokes(strokes)}, context); }

void sample(Context& context, const Field& digit) { perform(PadNextSample{digit.integer(0, 9)}, context); }

/// `shift`, `centre` or both.
void place(Context& context, const Field& field) {
  RasterOptions options = context.state.pad.content.options;
  if (field["shift"]) options.shiftX = field["shift"].number();
  if (field["centre"]) options.centre = field["centre"].boolean();
  perform(PadPlace{options}, context);
}

constexpr std::pair<std::string_view, void (*)(Context&, const Field&)> kCommands[] = {
    {"choose", choose}, {"collapse", collapse}, {"draw", draw},     {"layer", layer},   {"notation", notation},
    {"open", open},     {"output", output},     {"place", place},   {"reset", reset},   {"row", row},
    {"sample", sample}, {"seed", seed},         {"select", select}, {"set", set},       {"swap", swapWithNext},
    {"sweep", sweep},   {"table", table},       {"tool", tool},     {"weight", weight},
};

void advance(Context& context, int number);

OnFailure giveUp(int number) {
  return [number](Context& context, const std::string& message) {
    if (context.state.lessons.script.number != number) return;
    stopScript(context.state);
    warn(context, message);
  };
}

void advanceWithData(Context& context, int number) {
  whenDataReady(context, [number](Context& ready) { advance(ready, number); }, giveUp(number));
}

/// {epochs} or {steps}.
void train(Context& context, const Field& until, int number) {
  const ScriptRun& run = context.state.lessons.script;
  const auto finished = [number](Context& later, const SpellResult& result) {
    if (later.state.lessons.script.number != number) return;
    result.stopped == engine::Stop::Paused ? stopScript(later.state) : advanceWithData(later, number);
  };
  Spell spell{.paced = run.commands.size() - run.next < run.watched, .finished = finished, .failed = giveUp(number)};
  if (until["steps"]) {
    spell.left.steps = until["steps"].count(1);
  } else {
    spell.left.epochs = until["epochs"].number(1);
  }
  spell.left.watched = true;  // a later step may point at the curve
  beginSpell(context, std::move(spell));
}

void advance(Context& context, int number) {
  ScriptRun& run = context.state.lessons.script;
  if (run.number != number) return;
  if (run.next == run.commands.size()) {
    run.isBusy = false;
    run.outcome = context.state.document;
    return run.finished(context);
  }
  const Packet packet = run.commands[run.next++];
  const Field command(packet, "A lesson's command");
  const std::string name = command.keys()[0];
  if (name == "train") return train(context, command[name], number);
  const auto* found = std::ranges::find(kCommands, name, [](const auto& entry) { return entry.first; });
  require(found != std::end(kCommands), "A lesson has no command called ", name, ".");
  const Packet argument = command[name].packet();
  found->second(context, Field(argument, name));
  context.state.lessons.current->title = context.state.document.title;
  advanceWithData(context, number);
}

}  // namespace

void runScript(Context& context, lesson::Script commands, void (*finished)(Context&), std::size_t watched) {
  ScriptRun& run = context.state.lessons.script;
  const bool isFaithful = run.isFaithful && run.outcome == context.state.document;
  run = {std::move(commands), 0, watched, finished, run.number + 1, true, std::nullopt, isFaithful};
  // The first command must not wait: it may replace data that are still on their way, or that cannot be had.
  try {
    advance(context, run.number);
  } catch (...) {
    stopScript(context.state);
    throw;
  }
}

void stopScript(State& state) { state.lessons.script = {.number = state.lessons.script.number + 1}; }

}  // namespace thetalab::app
