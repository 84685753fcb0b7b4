#include "lesson/exercise_marking.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
#include "document/data_json.h"
#include "document/fitting.h"
#include "document/link.h"
#include "lesson/exercise_draft.h"

namespace thetalab::lesson {
namespace {

/// Mail scanners wrap a link in one of their own, which escapes it once or twice.
constexpr std::string_view kOpenings[] = {"#lab=", "%23lab=", "%23lab%3d", "%2523lab%253d"};

/// `before` runs from the start of a line up to a link's fragment.
std::string_view labelIn(std::string_view before) {
  constexpr std::size_t kLongest = 60;
  constexpr std::string_view kMarks = " \t,;:<>()[]\"-";
  before = before.substr(0, before.find("://"));
  before = before.substr(0, before.find_last_of(kMarks) + 1);  // without the address's first word
  before = before.substr(0, before.find_last_not_of(kMarks) + 1);
  before.remove_prefix(std::min(before.find_first_not_of(kMarks), before.size()));
  return before.size() <= kLongest ? before : "";
}

bool sameContents(const DataSpec& first, const DataSpec& second) {
  if (first == second) return true;
  const auto packed = [](const DataSpec& data) {
    PacketWriter out;
    Json head = toJson(data, out);
    return out.finish(std::move(head));
  };
  const Packet a = packed(first);
  const Packet b = packed(second);
  return a.text() == b.text() && std::ranges::equal(a.blobs(), b.blobs(), std::ranges::equal);
}

bool sameLayers(const Architecture& own, const Architecture& given) {
  return std::ranges::equal(own.layers, given.layers, [](Layer a, const Layer& b) {
    a.activation = b.activation;
    return a == b;
  });
}

/// Where layers may come and go, each must have one of the exercise's activations, or the one that a new layer gets.
bool keepsActivations(const Architecture& own, const Architecture& given, bool layersAreFree) {
  const auto hidden = [](const Architecture& network) {
    return std::span(network.layers).first(network.layers.size() - 1);
  };
  if (!layersAreFree) {
    return !sameLayers(own, given) || std::ranges::equal(hidden(own), hidden(given));
  }
  const Activation ofNewDense =
      given.output().activation == Activation::Sigmoid ? Activation::Sigmoid : Activation::Tanh;
  return std::ranges::all_of(hidden(given), [&](const Layer& layer) {
    return !layer.hasParameters() || std::ranges::contains(hidden(own), layer.activation, &Layer::activation) ||
           layer.activation == (layer.kind == LayerKind::Conv ? Activation::Relu : ofNewDense);
  });
}

/// Training cannot move a frozen weight, so only a hand can have. Other weights do not show how they were set.
bool keepsFrozenWeights(const Document& own, const Document& given) {
  if (own.network != given.network) return true;
  for (std::size_t i = 0; i < own.frozen.size(); ++i) {
    if (own.frozen[i] != 0 && static_cast<float>(own.weights[i]) != static_cast<float>(given.weights[i])) return false;
  }
  return true;
}

/// The instructor's data, as the student's network takes them.
DataSpec dataFor(const Document& own, const Document& given) {
  DataSpec data = own.data;
  auto* points = std::get_if<PointSet>(&data);
  const auto* givenPoints = std::get_if<PointSet>(&given.data);
  if (points && givenPoints && accessTo(own.restrictions, ControlGroup::Features) == Access::Free) {
    points->features = givenPoints->features;
  }
  matchTargets(data, given.network);
  return data;
}

std::vector<std::string> forbiddenChanges(const Document& own, const Document& given, bool sameData) {
  const auto isFree = [&](auto controls) { return accessTo(own.restrictions, controls) == Access::Free; };
  const bool sameOutput =
      own.network.output().activation == given.network.output().activation && own.network.loss == given.network.loss;
  const std::pair<bool, const char*> rules[] = {
      {given.exercise->goal == own.exercise->goal, "the goal"},
      {given.restrictions == own.restrictions, "the locks"},
      {isFree(ControlGroup::Data) || sameData, "the data"},
      {isFree(ControlGroup::Layers) || sameLayers(own.network, given.network), "the layers"},
      {isFree(ControlGroup::Activations) || keepsActivations(own.network, given.network, isFree(ControlGroup::Layers)),
       "the activations"},
      {isFree("network.output") || sameOutput, "the output"},
      {isFree(ControlGroup::Weights) || keepsFrozenWeights(own, given), "the frozen weights"},
      {isFree(ControlGroup::Settings) || (own.training == given.training && own.seed == given.seed),
       "the training settings"},
  };
  std::vector<std::string> changes;
  for (const auto& [isKept, part] : rules) {
    if (!isKept) changes.emplace_back(part);
  }
  return changes;
}

Entry examine(const Document& own, Document given, Mark mark) {
  if (sameContents(own.data, given.data)) given.data = own.data;  // so that a class shares one copy
  mark.network = describe(given.network);
  mark.work = given;
  mark.identity = identityOf(given);
  mark.outcome = Outcome::OtherExercise;
  if (given.exercise) mark.student = trimmed(given.exercise->student);
  if (!given.exercise || given.exercise->prompt != own.exercise->prompt) {
    mark.remark = given.exercise ? "Its prompt is not yours." : "It is an experiment, with no exercise in it.";
    return {mark};
  }
  Document attempt = given;
  attempt.data = dataFor(own, given);
  const bool sameData = sameContents(attempt.data, given.data);
  if (const auto changes = forbiddenChanges(own, given, sameData); !changes.empty()) {
    mark.outcome = Outcome::Changed;
    mark.remark = concat("Changed ", joined(changes, ", "), ".");
    return {mark};
  }
  mark.outcome = Outcome::Unmet;
  if (!sameData) mark.remark = "Scored on your data, which the student had changed.";
  try {
    validate(attempt);
  } catch (const Error& misfit) {
    mark.remark = concat("It does not fit your data. ", misfit.what());
    return {mark};
  }
  return {mark, attempt};
}

}  // namespace

std::span<const Name> namesOf(Outcome) {
  static constexpr Name kNames[] = {{"met", "Met"},
                                    {"unmet", "Not met"},
                                    {"changed", "Broke a lock"},
                                    {"other", "Other exercise"},
                                    {"damaged", "Damaged"}};
  return kNames;
}

std::vector<FoundLink> findLinks(std::string_view text) {
  std::vector<FoundLink> links;
  int line = 1;
  std::size_t lineStart = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') {
      ++line;
      lineStart = at + 1;
    }
    if (text[at] != '#' && text[at] != '%') continue;
    const auto opens = [&](std::string_view opening) { return lowercase(text.substr(at, opening.size())) == opening; };
    if (std::ranges::none_of(kOpenings, opens)) continue;
    if (!links.empty()) links.back().text.remove_suffix(text.size() - at);
    const bool isFirstOnLine = links.empty() || links.back().line != line;
    links.push_back({line, text.substr(at), isFirstOnLine ? labelIn(text.substr(lineStart, at - lineStart)) : ""});
  }
  return links;
}

Document openOwnCopy(std::string_view link) {
  Document own = openLink(link);
  if (!own.exercise) fail("This link is an experiment with no exercise in it. Use the link that you gave the class.");
  require(own.exercise->student.empty(), "This link is a student's hand-in. Use the link that you gave the class.");
  require(followsFromDocument(parseGoal(own.exercise->goal)),
          "This exercise's goal asks what happened in the lab, which a hand-in cannot show.");
  return own;
}

std::uint32_t identityOf(const Document& document) {
  return fingerprintOf(encode(withoutBulk(document), Saved::Everything, Packing::Quick).span(),
                       fingerprintOfRows(document.data));
}

Entry readHandIn(const Document& own, const FoundLink& link) {
  try {
    return examine(own, openLink(link.text, &own.data), {.line = link.line});
  } catch (const std::exception&) {
    return {{.line = link.line, .remark = explainCaught()}};
  }
}

Mark finishMark(const Entry& entry, Evaluation evaluation) {
  const Document& attempt = entry.attempt.value();
  const Goal goal = parseGoal(attempt.exercise.value().goal);
  const Situation situation{attempt, &evaluation};
  Mark mark = entry.mark;
  mark.outcome = judge(goal, situation) == Verdict::Met ? Outcome::Met : Outcome::Unmet;
  mark.remark = trimmed(concat(shortfall(goal, situation), " ", mark.remark));
  // Each row's prediction would be most of a large class's memory.
  evaluation.train.predicted = {};
  if (evaluation.test) evaluation.test->predicted = {};
  mark.evaluation = std::move(evaluation);
  return mark;
}

void flagRepeats(std::span<Mark> marks, const Document& own) {
  const auto weightsOf = [](const Document& work) { return thetalab::textOf(work.weights.as<std::uint8_t>()); };
  std::vector<std::string> names;
  names.reserve(marks.size());  // the keys below are views of them
  std::map<std::string_view, std::vector<int>> byName;
  std::map<std::string_view, std::vector<int>> byWeights;
  for (int i = 0; i < std::ssize(marks); ++i) {
    byName[names.emplace_back(lowercase(marks[i].student))].push_back(i);
    if (marks[i].work) byWeights[weightsOf(*marks[i].work)].push_back(i);
  }
  for (int i = 0; i < std::ssize(marks); ++i) {
    Mark& mark = marks[i];
    const std::vector<int>& namesakes = byName[names[i]];
    const auto place = std::ranges::find(namesakes, i) - namesakes.begin() + 1;
    mark.flags = names[i].empty() || namesakes.size() == 1 ? "" : concat("Try ", place, " of ", namesakes.size(), ".");
    if (!mark.work) continue;
    const std::vector<int>& twins = byWeights[weightsOf(*mark.work)];
    const auto other = std::ranges::find_if(twins, [&](int twin) { return names[twin] != names[i]; });
    if (weightsOf(*mark.work) == weightsOf(own)) {
      mark.flags += " Still the starting weights.";
    } else if (other != twins.end()) {
      const Mark& twin = marks[*other];
      mark.flags += concat(" Same weights as ", twin.student.empty() ? concat("line ", twin.line) : twin.student,
                           twins.size() > 2 ? concat(" and ", twins.size() - 2, " more.") : ".");
    }
    mark.flags = std::string(trimmed(mark.flags));
  }
}

std::string nameKeyOf(std::string_view name) {
  constexpr std::string_view kPlain = "aaaaaaaceeeeiiiidnooooo*ouuuuyts";  // for À to ß, and à to ÿ
  std::string key;
  for (std::size_t at = 0; at < name.size(); ++at) {
    key += name[at] == '\xC3' && at + 1 < name.size() ? kPlain[name[++at] & 31] : name[at];
  }
  return lowercase(key);
}

}  // namespace thetalab::lesson
