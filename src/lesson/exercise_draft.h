// The simple choices from which an instructor makes an exercise.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "document/document.h"

namespace thetalab::lesson {

/// Controls that are given or taken together.
enum class ControlGroup : std::uint8_t { Data, Features, Layers, Activations, Weights, Settings, Training, Tools };
constexpr int kControlGroups = 8;
/// What a goal asks of the results. Each id is the name of a fact.
enum class Measure : std::uint8_t { EveryRowRight, Accuracy, TestAccuracy, Loss, TestLoss };
/// What a goal may cap. Each id is the name of a fact.
enum class Cap : std::uint8_t { HiddenUnits, HiddenLayers, Parameters };
constexpr int kCaps = 3;

std::span<const Name> namesOf(ControlGroup);
std::span<const Name> namesOf(Measure);
std::span<const Name> namesOf(Cap);

inline bool isLoss(Measure measure) { return measure >= Measure::Loss; }

struct ExerciseDraft {
  std::string prompt;
  Measure measure = Measure::EveryRowRight;
  double leastAccuracy = 0.95;
  double mostLoss = 0.1;
  std::array<std::optional<int>, kCaps> caps;
  std::array<Access, kControlGroups> access = {Access::Locked, Access::Locked};

  bool operator==(const ExerciseDraft&) const = default;
};

/// The goal, as the JSON of `lesson/goal.h`.
std::string goalOf(const ExerciseDraft& draft);
/// The experiment as students get it. Throws, naming the cause, if there is no prompt or the goal cannot apply.
Document exerciseOf(const ExerciseDraft& draft, Document experiment);
/// Why the measure cannot apply to the experiment, or nothing if it can.
std::string_view obstacleTo(Measure measure, const Document& experiment);
/// As `Document::draft` holds it.
std::string textOf(const ExerciseDraft& draft);
/// The document's own draft or else the choices nearest to its exercise. With neither, choices that suit its data.
ExerciseDraft draftOf(const Document& document);
/// The unlocked experiment, with the draft that makes the exercise again.
Document sourceOf(Document exercise);

/// What the restrictions leave of the group's controls.
Access accessTo(const Restrictions& restrictions, ControlGroup group);

}  // namespace thetalab::lesson
