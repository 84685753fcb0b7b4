#include "lesson/goal.h"

#include "document/presets.h"
#include "support/checks.h"

namespace thetalab::lesson {
namespace {

Evaluation evaluationOf(const Document& document) {
  return evaluate(document.network, document.weights, buildDataset(document.data), document.training);
}

bool meets(std::string_view preset, std::string_view goal) {
  const Document document = openPreset(preset);
  const Evaluation evaluation = evaluationOf(document);
  return judge(parseGoal(goal), {document, &evaluation}) == Verdict::Met;
}

constexpr std::string_view kSmallAndRight =
    R"({"all": [{"fact": "everyRowRight"}, {"fact": "hiddenUnits", "atMost": 2}]})";

TEST_CASE("facts are read from the document and its scores") {
  CHECK(meets("xnor", kSmallAndRight));
  CHECK_FALSE(meets("parity", kSmallAndRight));
  CHECK_FALSE(meets("one-unit-xnor", kSmallAndRight));
  CHECK(meets("xnor", R"({"fact": "hiddenLayers", "equals": 1})"));
  CHECK(meets("learn-xor", R"({"fact": "parameters", "equals": 13})"));
  CHECK(meets("image-conv", R"({"fact": "parameters", "layer": 2, "equals": 448})"));
  CHECK(meets("xnor", R"({"fact": "weight", "layer": 2, "unit": 2, "from": 1, "equals": -20})"));
  CHECK(meets("and", R"({"fact": "weight", "equals": -30})"));
  CHECK(meets("and", R"({"fact": "largestWeight", "equals": 30})"));
  CHECK(meets("and", R"({"fact": "sum", "inputs": [1, 0], "equals": -10})"));
  CHECK(meets("xnor", R"({"fact": "sum", "inputs": [0, 0], "layer": 2, "unit": 2, "equals": 10})"));
  CHECK(meets("xnor", R"({"fact": "output", "inputs": [0, 1], "near": 0.000045, "within": 1e-6})"));
  CHECK(meets("xnor", R"({"fact": "setting", "of": "network.layers.0.activation", "equals": "sigmoid"})"));
  CHECK(meets("learn-and", R"({"fact": "setting", "of": "training.shuffle", "equals": false})"));
  CHECK(meets("circle", R"({"fact": "setting", "of": "data.builtin", "equals": "circle"})"));
}

TEST_CASE("a gate is judged by what the units compute, whatever the table asks for") {
  CHECK(meets("xnor", R"({"fact": "computes", "of": "x1 xnor x2"})"));
  CHECK(meets("xnor", R"({"fact": "computes", "of": "x1 and x2, x1 nor x2", "layer": 2})"));
  CHECK_FALSE(meets("xnor-from-xor", R"({"fact": "computes", "of": "x1 and x2", "layer": 2})"));
  CHECK_FALSE(meets("and", R"({"fact": "computes", "of": "x1 or x2"})"));
}

TEST_CASE("a fact that the experiment lacks meets nothing") {
  for (const char* goal :
       {R"({"fact": "testAccuracy", "atMost": 1})", R"({"fact": "weight", "from": 3, "atMost": 99})",
        R"({"fact": "weight", "layer": 9, "atMost": 99})", R"({"fact": "output", "inputs": [1], "atMost": 1})",
        R"({"fact": "output", "inputs": [], "atMost": 1})", R"({"fact": "computes", "of": "x1 and x3"})",
        R"({"fact": "setting", "of": "network.layers.4.dense", "atLeast": 0})",
        R"({"fact": "epochs", "atLeast": 0})"}) {
    CHECK_FALSE_MESSAGE(meets("and", goal), goal);
  }
}

TEST_CASE("a pending score leaves the verdict open only if it matters") {
  const Document xnor = openPreset("xnor");
  const Document parity = openPreset("parity");
  CHECK(judge(parseGoal(kSmallAndRight), {xnor}) == Verdict::Unknown);
  CHECK(judge(parseGoal(kSmallAndRight), {parity}) == Verdict::Unmet);
  CHECK(judge(parseGoal(R"({"not": {"fact": "everyRowRight"}})"), {xnor}) == Verdict::Unknown);
  const Goal either = parseGoal(R"({"any": [{"fact": "everyRowRight"}, {"fact": "epochs", "atLeast": 5}]})");
  CHECK(judge(either, {xnor, nullptr, [](const Fact&) { return Value(5.0); }}) == Verdict::Met);
  CHECK_FALSE(followsFromDocument(either));
  CHECK(followsFromDocument(parseGoal(kSmallAndRight)));
}

TEST_CASE("a goal and its shortfall are plain sentences") {
  CHECK(describe(parseGoal(kSmallAndRight)) == "Every row is right and the number of hidden units is at most 2.");
  CHECK(describe(parseGoal(R"({"fact": "testAccuracy", "atLeast": 0.935})")) == "The test accuracy is at least 93.5%.");
  const Document parity = openPreset("parity");
  const Evaluation evaluation = evaluationOf(parity);
  CHECK(shortfall(parseGoal(kSmallAndRight), {parity, &evaluation}) == "The number of hidden units is 3.");
}

TEST_CASE("a goal that cannot be read is refused with the cause") {
  CHECK_REFUSED(parseGoal(R"({"fact": "acuracy", "atLeast": 1})"), "no fact called \"acuracy\"");
  CHECK_REFUSED(parseGoal(R"({"fact": "accuracy"})"), "needs atLeast");
  CHECK_REFUSED(parseGoal(R"({"fact": "accuracy", "atleast": 1})"), "no field \"atleast\"");
  CHECK_REFUSED(parseGoal(R"({"fact": "cost", "near": 1})"), "within is missing");
  CHECK_REFUSED(parseGoal(R"({"all": []})"), "at least one goal");
  CHECK_THROWS_AS(parseGoal(R"({"fact": "computes", "of": "x1 and"})"), Error);
}

}  // namespace
}  // namespace thetalab::lesson
