#include "lesson/exercise_draft.h"

#include <algorithm>

#include "base/error.h"
#include "base/packet_writer.h"
#include "lesson/goal.h"

namespace thetalab::lesson {
namespace {

/// The ids of each group's controls, in the order of the enum. The first stands for the group.
constexpr std::string_view kControls[kControlGroups][24] = {
    {"data.kind",    "data.source",     "data.side",
     "data.rows",    "data.pattern",    "data.classes",
     "data.noise",   "data.split",      "data.regenerate",
     "data.gate",    "data.expression", "data.inputs",
     "data.outputs", "data.file",       "steps.use",
     "truth.target", "map.brush",       "pad.add",
     "pad.label",    "pad.remove",      "digits.browser.remove"},
    {"data.feature"},
    {"network.units", "network.layers", "network.window"},
    {"network.activation", "network.output"},
    {"weight"},
    {"training", "compare.start"},
    {"run.train", "run.step", "steps.apply", "compare.start"},
    {"inspect", "steps", "matrices", "check", "compare", "images"},
};

Restrictions restrictionsOf(const ExerciseDraft& draft, bool hasFeatures) {
  Restrictions restrictions;
  const Access ofData = draft.access[static_cast<int>(ControlGroup::Data)];
  // The data's controls are listed one by one only to leave the features out.
  const bool dataAsOne = !hasFeatures || draft.access[static_cast<int>(ControlGroup::Features)] == ofData;
  if (dataAsOne && ofData != Access::Free) {
    (ofData == Access::Hidden ? restrictions.hidden : restrictions.locked).emplace_back("data");
  }
  for (int group = 0; group < kControlGroups; ++group) {
    if (draft.access[group] == Access::Free) continue;
    for (const std::string_view id : kControls[group]) {
      // A target is part of the task, so it is seen even when the data's controls are not.
      const bool hides = draft.access[group] == Access::Hidden && id != "truth.target";
      if (id.empty() || (dataAsOne && id.starts_with("data."))) continue;
      (hides ? restrictions.hidden : restrictions.locked).emplace_back(id);
    }
  }
  // Another kind of output has another loss, and a goal on the loss would then mean something else.
  if (isLoss(draft.measure) && accessTo(restrictions, "network.output") == Access::Free) {
    restrictions.locked.emplace_back("network.output");
  }
  return restrictions;
}

ExerciseDraft readDraft(std::string_view text) {
  const Packet packet = Packet::parse(text);
  const Field field(packet, "The draft");
  ExerciseDraft draft{field["prompt"].text(), field["measure"].choice<Measure>(), field["leastAccuracy"].number(),
                      field["mostLoss"].number()};
  for (int cap = 0; cap < kCaps; ++cap) {
    if (const Field most = field[idOf(static_cast<Cap>(cap))]) draft.caps[cap] = most.integer();
  }
  for (int group = 0; group < kControlGroups; ++group) {
    draft.access[group] = field[idOf(static_cast<ControlGroup>(group))].choice<Access>();
  }
  return draft;
}

template <class Enum>
std::optional<Enum> withId(std::string_view id) {
  const auto names = namesOf(Enum{});
  const auto found = std::ranges::find(names, id, &Name::id);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

void adopt(ExerciseDraft& draft, const Goal& goal) {
  if (goal.kind == Goal::Kind::All) {
    for (const Goal& part : goal.parts) adopt(draft, part);
  } else if (const auto measure = withId<Measure>(goal.fact.name)) {
    draft.measure = *measure;
    draft.leastAccuracy = goal.atLeast.value_or(draft.leastAccuracy);
    draft.mostLoss = goal.atMost.value_or(draft.mostLoss);
  } else if (const auto cap = withId<Cap>(goal.fact.name); cap && goal.atMost) {
    draft.caps[static_cast<int>(*cap)] = static_cast<int>(std::clamp(*goal.atMost, 0.0, 1e9));
  }
}

}  // namespace

std::span<const Name> namesOf(ControlGroup) {
  static constexpr Name kNames[] = {{"data", "Data"},
                                    {"features", "Input features"},
                                    {"layers", "Layers and units"},
                                    {"activations", "Activations"},
                                    {"weights", "Weights by hand"},
                                    {"settings", "Training settings"},
                                    {"training", "Train and Step"},
                                    {"tools", "Tools"}};
  return kNames;
}

std::span<const Name> namesOf(Measure) {
  static constexpr Name kNames[] = {{"everyRowRight", "Every row right"},
                                    {"accuracy", "Training accuracy"},
                                    {"testAccuracy", "Test accuracy"},
                                    {"loss", "Training loss"},
                                    {"testLoss", "Test loss"}};
  return kNames;
}

std::span<const Name> namesOf(Cap) {
  static constexpr Name kNames[] = {
      {"hiddenUnits", "Hidden units"}, {"hiddenLayers", "Hidden layers"}, {"parameters", "Parameters"}};
  return kNames;
}

std::string goalOf(const ExerciseDraft& draft) {
  Json result = {{"fact", idOf(draft.measure)}};
  if (isLoss(draft.measure)) {
    result["atMost"] = draft.mostLoss;
  } else if (draft.measure != Measure::EveryRowRight) {
    result["atLeast"] = draft.leastAccuracy;
  }
  Json tests = Json::array({result});
  for (int cap = 0; cap < kCaps; ++cap) {
    if (const auto most = draft.caps[cap]) tests.push_back({{"fact", idOf(static_cast<Cap>(cap))}, {"atMost", *most}});
  }
  return Packet(Json{{"all", tests}}).text();
}

Document exerciseOf(const ExerciseDraft& draft, Document experiment) {
  require(!trimmed(draft.prompt).empty(), "Write a prompt first, to tell students what to do.");
  const std::string_view obstacle = obstacleTo(draft.measure, experiment);
  require(obstacle.empty(), obstacle);
  experiment.draft.clear();
  experiment.exercise = Exercise{std::string(trimmed(draft.prompt)), goalOf(draft)};
  experiment.note.clear();  // the prompt takes its place, and a preset's note often gives the answer
  experiment.restrictions = restrictionsOf(draft, std::holds_alternative<PointSet>(experiment.data));
  validate(experiment);
  return experiment;
}

std::string_view obstacleTo(Measure measure, const Document& experiment) {
  if (!isLoss(measure) && judgedAs(outlineOf(experiment.data).task, experiment.network) == Task::Regression) {
    return "This network predicts numbers, so no row is simply right or wrong. Set a goal on the loss.";
  }
  const auto* given = std::get_if<GivenRows>(&experiment.data);
  const auto* points = std::get_if<PointSet>(&experiment.data);
  const bool lacksTest = (given && given->test.rows() == 0) || (points && points->trainPercent == 100);
  const bool needsTest = measure == Measure::TestAccuracy || measure == Measure::TestLoss;
  return lacksTest && needsTest ? "These data have no test rows. Set a goal on the training rows." : "";
}

std::string textOf(const ExerciseDraft& draft) {
  Json json = Json::object();
  json["prompt"] = draft.prompt;
  json["measure"] = idOf(draft.measure);
  json["leastAccuracy"] = draft.leastAccuracy;
  json["mostLoss"] = draft.mostLoss;
  for (int cap = 0; cap < kCaps; ++cap) {
    if (const auto most = draft.caps[cap]) json[std::string(idOf(static_cast<Cap>(cap)))] = *most;
  }
  for (int group = 0; group < kControlGroups; ++group) {
    json[std::string(idOf(static_cast<ControlGroup>(group)))] = idOf(draft.access[group]);
  }
  return Packet(std::move(json)).text();
}

ExerciseDraft draftOf(const Document& document) {
  if (!document.draft.empty()) return readDraft(document.draft);
  ExerciseDraft draft;
  if (!document.exercise) {
    for (const Measure measure : {Measure::Loss, Measure::TestLoss, Measure::EveryRowRight, Measure::TestAccuracy}) {
      if (obstacleTo(measure, document).empty()) draft.measure = measure;
    }
    return draft;
  }
  draft.prompt = document.exercise->prompt;
  adopt(draft, parseGoal(document.exercise->goal));
  for (int group = 0; group < kControlGroups; ++group) {
    draft.access[group] = accessTo(document.restrictions, static_cast<ControlGroup>(group));
  }
  return draft;
}

Document sourceOf(Document exercise) {
  exercise.draft = textOf(draftOf(exercise));
  exercise.exercise.reset();
  exercise.restrictions = {};
  return exercise;
}

Access accessTo(const Restrictions& restrictions, ControlGroup group) {
  return accessTo(restrictions, kControls[static_cast<int>(group)][0]);
}

}  // namespace thetalab::lesson
