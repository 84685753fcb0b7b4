#include "lesson/goal.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "model/limits.h"

namespace thetalab::lesson {
namespace {

using Kind = Goal::Kind;

std::optional<double> numberIfGiven(const Field& field) { return field ? std::optional(field.number()) : std::nullopt; }

Value readValue(const Field& field) {
  if (field.isText()) return field.text();
  if (field.isNumber()) return field.number();
  return field.boolean() ? 1.0 : 0.0;
}

bool compares(const Goal& test) { return test.atLeast || test.atMost || test.equals || test.near; }

Goal readTest(const Field& field) {
  field.allowOnly({"fact", "of", "inputs", "layer", "unit", "from", "atLeast", "atMost", "equals", "near", "within"});
  Goal test{.fact = readFact(field),
            .atLeast = numberIfGiven(field["atLeast"]),
            .atMost = numberIfGiven(field["atMost"]),
            .near = numberIfGiven(field["near"])};
  if (field["equals"]) test.equals = readValue(field["equals"]);
  if (test.near) test.within = field["within"].number(0);
  if (isStatement(test.fact) && compares(test)) field.reject("is either true or false. Give it alone, or inside not.");
  if (!isStatement(test.fact) && !compares(test)) field.reject("needs atLeast, atMost, equals or near.");
  return test;
}

Goal readPart(const Field& field, int& tests) {
  if (field["not"]) {
    field.allowOnly({"not"});
    return {Kind::Not, {readPart(field["not"], tests)}};
  }
  if (!field["all"] && !field["any"]) {
    require(++tests <= limits::kGoalTests, "A goal may hold at most ", limits::kGoalTests, " tests.");
    return readTest(field);
  }
  const std::string_view word = field["all"] ? "all" : "any";
  field.allowOnly({word});
  Goal goal{field["all"] ? Kind::All : Kind::Any};
  for (const Field& part : field[word].items(limits::kGoalTests)) goal.parts.push_back(readPart(part, tests));
  if (goal.parts.empty()) field[word].reject("needs at least one goal.");
  return goal;
}

bool passes(const Goal& test, const Value& value) {
  if (!compares(test)) return value == Value(1.0);
  if (test.equals && value != *test.equals) return false;
  const auto* found = std::get_if<double>(&value);
  const double number = found != nullptr ? *found : NAN;  // which fails every comparison
  return (!test.atLeast || number >= *test.atLeast) && (!test.atMost || number <= *test.atMost) &&
         (!test.near || std::abs(number - *test.near) <= test.within);
}

std::string testClause(const Goal& test) {
  const auto spell = [&](const Value& value) { return spelled(test.fact, value); };
  std::vector<std::string> bounds;
  if (test.equals) bounds.push_back(spell(*test.equals));
  if (test.atLeast) bounds.push_back("at least " + spell(*test.atLeast));
  if (test.atMost) bounds.push_back("at most " + spell(*test.atMost));
  if (test.near) bounds.push_back(concat("within ", spell(test.within), " of ", spell(*test.near)));
  return bounds.empty() ? phrase(test.fact) : concat(phrase(test.fact), " is ", joined(bounds, " and "));
}

std::string clause(const Goal& goal, bool isNested = false) {
  if (goal.kind == Kind::Test) return testClause(goal);
  if (goal.kind == Kind::Not) return "it is not so that " + clause(goal.parts[0], true);
  if (goal.parts.size() == 1) return clause(goal.parts[0], isNested);
  std::vector<std::string> parts;
  parts.reserve(goal.parts.size());
  for (const Goal& part : goal.parts) parts.push_back(clause(part, true));
  const std::string last = parts.back();
  parts.pop_back();
  const std::string list = concat(joined(parts, ", "), goal.kind == Kind::All ? " and " : " or ", last);
  return isNested ? concat("(", list, ")") : list;
}

/// A score as the lab's tables give it, unless that would seem to pass the test.
Value rounded(const Goal& test, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr || *number == std::floor(*number)) return value;
  const bool isShare = spelled(test.fact, value).ends_with('%');
  const Value plain =
      parseNumber(isShare ? fixed(100 * *number, 1) + "e-2" : significant(*number, 4)).value_or(*number);
  return passes(test, plain) ? value : plain;
}

std::string sentence(const std::string& clause) { return capitalised(clause) + "."; }

}  // namespace

Goal readGoal(const Field& field) {
  int tests = 0;
  return readPart(field, tests);
}

Goal parseGoal(std::string_view json) {
  const Packet packet = Packet::parse(json);
  return readGoal(Field(packet, "The goal"));
}

Verdict judge(const Goal& goal, const Situation& situation) {
  if (goal.kind == Kind::Test) {
    const Value value = valueOf(goal.fact, situation);
    if (value == Value(Pending())) return Verdict::Unknown;
    return passes(goal, value) ? Verdict::Met : Verdict::Unmet;
  }
  Verdict verdict = goal.kind == Kind::Any ? Verdict::Unmet : Verdict::Met;
  for (const Goal& part : goal.parts) {
    const Verdict next = judge(part, situation);
    verdict = goal.kind == Kind::Any ? std::max(verdict, next) : std::min(verdict, next);
  }
  if (goal.kind != Kind::Not || verdict == Verdict::Unknown) return verdict;
  return verdict == Verdict::Met ? Verdict::Unmet : Verdict::Met;
}

bool followsFromDocument(const Goal& goal) {
  if (goal.kind == Kind::Test) return followsFromDocument(goal.fact);
  return std::ranges::all_of(goal.parts, [](const Goal& part) { return followsFromDocument(part); });
}

std::string describe(const Goal& goal) { return sentence(clause(goal)); }

std::string shortfall(const Goal& goal, const Situation& situation) {
  if (judge(goal, situation) != Verdict::Unmet) return "";
  if (goal.kind == Kind::Not) return describe(goal.parts[0]);
  if (goal.kind == Kind::Test) {
    if (goal.fact.name == "everyRowRight") return "Some rows are wrong.";
    if (isStatement(goal.fact)) return sentence("it is not so that " + phrase(goal.fact));
    return sentence(
        concat(phrase(goal.fact), " is ", spelled(goal.fact, rounded(goal, valueOf(goal.fact, situation)))));
  }
  std::vector<std::string> reasons;
  reasons.reserve(goal.parts.size());
  for (const Goal& part : goal.parts) reasons.push_back(shortfall(part, situation));
  std::erase(reasons, "");
  return joined(reasons, " ");
}

}  // namespace thetalab::lesson
