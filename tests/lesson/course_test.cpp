#include "lesson/course.h"

#include "lesson/lesson.h"
#include "lesson/progress.h"
#include "support/checks.h"

namespace thetalab::lesson {
namespace {

/// Each step is given as its `start` and the rest of its members.
Lesson lessonOf(const std::vector<std::pair<std::string, std::string>>& steps) {
  std::vector<std::string> texts;
  texts.reserve(steps.size());
  for (const auto& [start, rest] : steps) {
    texts.push_back(concat(R"({"hints": [], "choices": [], "needs": [], "free": ["weight.1.2"], "start": [)", start,
                           "], ", rest, "}"));
  }
  const Packet packet = Packet::parse(concat(R"({"id": "test", "steps": [)", joined(texts, ","), "]}"));
  return readLesson(Field(packet));
}

std::string textOf(const Script& script) {
  std::string text;
  for (const Packet& command : script) text += command.text();
  return text;
}

const char* const kNoTask = R"("solution": [])";
const char* const kTask = R"("goal": {"fact": "everyRowRight"}, "solution": [{"seed": 2}])";

TEST_CASE("a step is reached from the last opening, through the solutions since") {
  const Lesson lesson = lessonOf({{R"({"open": "and"})", kTask},
                                  {R"({"row": 2})", kNoTask},
                                  {"", kTask},
                                  {R"({"open": "or"})", kTask},
                                  {"", kTask}});
  CHECK(textOf(lesson.scriptTo(0)) == R"({"open":"and"})");
  CHECK(textOf(lesson.scriptTo(2)) == R"({"open":"and"}{"seed":2}{"row":2})");
  CHECK(textOf(lesson.scriptTo(4)) == R"({"open":"or"}{"seed":2})");
}

TEST_CASE("a step frees its task's controls after the prediction, and the rest after the task") {
  const Step step = lessonOf({{R"({"open": "and"})", R"("solution": [],
      "whileAsking": {"hidden": ["map", "truth"], "locked": ["weight"]},
      "whileDoing": {"hidden": ["map"], "locked": ["weight"]})"}})
                        .steps[0];
  CHECK(step.accessTo("truth.table", Phase::Asking) == Access::Hidden);
  CHECK(step.accessTo("truth.table", Phase::Doing) == Access::Free);
  CHECK(step.accessTo("weight.1.2.bias", Phase::Asking) == Access::Locked);
  CHECK(step.accessTo("weight.1.2.bias", Phase::Doing) == Access::Free);
  CHECK(step.accessTo("weight.1.1.bias", Phase::Doing) == Access::Locked);
  CHECK(step.accessTo("weight.1.1.bias", Phase::Complete) == Access::Free);
  CHECK(step.accessTo("map", Phase::Complete) == Access::Hidden);
}

TEST_CASE("a lesson that could strand its learner is refused") {
  CHECK_REFUSED(lessonOf({{"", kTask}}), "must open an experiment");
  CHECK_REFUSED(lessonOf({{R"({"open": "and"})", R"("goal": {"fact": "everyRowRight"}, "solution": [])"}}),
                "a goal and a solution");
  CHECK_REFUSED(lessonOf({{R"({"open": "and", "row": 1})", kNoTask}}), "must be one command");
}

TEST_CASE("a sentence's terms are whole words, the longest first, each once") {
  const Course course{.terms = {{"weight", "", {"weight"}},
                                {"sum", "", {"weighted sum"}},
                                {"gradient", "", {"gradient"}},
                                {"descent", "", {"gradient descent"}},
                                {"unit", "", {"unit"}}}};
  std::vector<std::string> ids;
  for (const Term* term : course.termsIn("Gradient descent moves weights, a weight unites a subunit's weighted sum")) {
    ids.push_back(term->id);
  }
  CHECK(joined(ids, " ") == "descent weight sum");
}

TEST_CASE("progress from another tab adds to this one's") {
  Progress here{{"a", {2, 0b011}}};
  const Packet there = packetOf({{"a", {0, 0b101, true}}, {"b", {3, 0b1}}});
  merge(here, Field(there));
  CHECK(here == Progress{{"a", {2, 0b111, true}}, {"b", {3, 0b1}}});
}

}  // namespace
}  // namespace thetalab::lesson
