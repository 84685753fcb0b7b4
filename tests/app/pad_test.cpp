#include <numbers>

#include "app/digit_confusion.h"
#include "app/digit_evidence.h"
#include "app/state.h"
#include "base/packet_writer.h"
#include "document/setup.h"
#include "support/checks.h"

namespace thetalab::app {
namespace {

constexpr int kSide = 8;
constexpr int kPixels = kSide * kSide;

/// Row k has ink in pixel 8 + k alone, and is of class k. Output k adds up that pixel, except that output 3 takes the
/// pixel of class 2 twice over, so 2 is read as 3.
Document tinyReader() {
  Json x = Json::array();
  Json y = Json::array();
  std::vector<std::vector<double>> weights(kPixels, std::vector<double>(kDigitCount));
  for (int k = 0; k < kDigitCount; ++k) {
    x.push_back(std::vector<double>(kPixels));
    y.push_back(std::vector<double>(kDigitCount));
    x[k][kSide + k] = y[k][k] = weights[kSide + k][k] = 1;
  }
  weights[kSide + 2][3] = 2;
  const Json output{{"units", kDigitCount}, {"activation", "softmax"}, {"loss", "cross-entropy"}};
  const Packet setup(Json{{"data", {{"x", x}, {"y", y}}},
                          {"network", {{"input", {kPixels}}, {"layers", Json::array()}, {"output", output}}},
                          {"weights", {{{"W", weights}, {"b", std::vector<double>(kDigitCount)}}}}});
  return readSetup(Field(setup));
}

State opened(const Document& document) {
  State state;
  update(state, Open{document});
  return state;
}

/// What `thetalab.draw` answers.
Json draw(State& state, const char* strokes) {
  const Packet request(Json{{"id", 1}, {"method", "draw"}, {"strokes", Json::parse(strokes)}});
  Context context{state};
  receiveCall(context, Field(request));
  return context.effects.back().packet.head();
}

int inkiestPixel(const State& state) { return classOf(Task::Classes, padReading(state)->pixels.row(0)); }

const Strokes kSeven{{{0.3F, 0.2F}, {0.7F, 0.2F}, {0.45F, 0.8F}}};

TEST_CASE("the pad suits square pictures with ten outputs, and not tables that merely have 64 columns") {
  CHECK_FALSE(readsDigits(State().document));
  Document document = tinyReader();
  CHECK(readsDigits(document));
  std::get<GivenRows>(document.data).inputs.resize(kPixels);
  CHECK_FALSE(readsDigits(document));
}

TEST_CASE("among labels from 1 to 10, the last is the digit 0") {
  Document document = tinyReader();
  std::get<GivenRows>(document.data).targets = {{"y", {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}}};
  State state = opened(document);
  update(state, PadShowRow{{9}});
  CHECK_EQ(state.pad.content.label, 0);
  CHECK_EQ(padReading(state)->digit, 0);
  CHECK_NEAR(padReading(state)->probabilities[0], std::numbers::e / (std::numbers::e + 9), 1e-6);
  CHECK_EQ(className(document, 9), "0");
}

TEST_CASE("draw answers before the data arrive, and a refusal changes nothing") {
  State state;
  CHECK(draw(state, "[[[0.5, 0.5]]]")["error"].get<std::string>().starts_with("The pad needs a network"));
  update(state, OpenSource{"course-digits"});
  REQUIRE_FALSE(state.data.rows);
  CHECK_EQ(draw(state, "[[[0.5, 0.2], [0.5, 0.8]]]")["value"]["probabilities"].size(), kDigitCount);
  const PadContent before = state.pad.content;
  for (const auto& [strokes, words] : {std::pair{"null", "a list of strokes"},
                                       {"[]", "at least one stroke"},
                                       {"[[]]", "at least one stroke"},
                                       {"[[0.1, 0.2]]", "strokes[0][0] must be a list"},
                                       {"[[[0.1, 0.2, 0.3]]]", "[x, y] points"},
                                       {"[[[0.1, null]]]", "finite number"},
                                       {"[[[140, 200]]]", "runs from 0 to 1"}}) {
    CHECK_EQ(draw(state, strokes)["error"].get<std::string>().c_str(), doctest::Contains(words));
    CHECK(state.pad.content == before);
  }
}

TEST_CASE("a stroke, an erasure and a clearing are one undo step each") {
  State state = opened(tinyReader());
  update(state, PadStroke{{{0.1F, 0.5F}}, true});
  update(state, PadStroke{{{0.9F, 0.5F}}});
  update(state, PadStroke{{{0.4F, 0.5F}}, true, true});
  update(state, PadStroke{{{0.5F, 0.5F}}, false, true});
  REQUIRE_EQ(state.pad.content.strokes.size(), 2);
  CHECK_NEAR(state.pad.content.strokes[0].back().x, 0.4 - kEraserRadius, 1e-6);
  CHECK_NEAR(state.pad.content.strokes[1].front().x, 0.5 + kEraserRadius, 1e-6);
  update(state, PadClear{});
  CHECK(padReading(state) == nullptr);
  for (const std::size_t strokes : {2, 1, 0}) {
    update(state, PadUndo{});
    CHECK_EQ(state.pad.content.strokes.size(), strokes);
  }
  CHECK(state.pad.undo.empty());
}

TEST_CASE("the drawing flows through the diagram until a row is chosen") {
  State state = opened(tinyReader());
  update(state, PadDraw{kSeven});
  update(state, PadLabel{7});
  CHECK(exampleOf(state)->x == padReading(state)->pixels);
  CHECK_EQ(exampleOf(state)->y.at(0, 7), 1);
  update(state, SelectRow{{4}});
  CHECK_FALSE(state.selection.visitor);
  update(state, OpenSource{"course-digits"});
  CHECK_EQ(exampleOf(state)->x.columns(), 400);
  update(state, PadClear{});
  CHECK_FALSE(state.selection.visitor);
}

TEST_CASE("a sample shifts by whole pixels and turns clockwise") {
  State state = opened(tinyReader());
  update(state, PadNextSample{5});
  CHECK_EQ(inkiestPixel(state), 1 * kSide + 5);
  update(state, PadPlace{{.shiftX = 1}});
  CHECK_EQ(padReading(state)->digit, 6);
  CHECK_EQ(padReading(state)->unmovedDigit, 5);
  update(state, PadPlace{{.shiftX = -2, .shiftY = 3}});
  CHECK_EQ(padReading(state)->pixels.at(0, 4 * kSide + 3), 1);
  update(state, PadPlace{{.rotation = 90}});
  CHECK_EQ(inkiestPixel(state), 5 * kSide + 6);
}

TEST_CASE("a labelled drawing joins the data and leaves again, and the weights stay") {
  State state;
  update(state, OpenSource{"course-digits"});
  const Document before = state.document;
  update(state, PadDraw{kSeven});
  update(state, PadLabel{7});
  update(state, PadAddDrawing{});
  CHECK(std::get<DigitSet>(state.document.data).drawings == std::vector<LabelledDrawing>{{kSeven, 7}});
  CHECK(state.pad.content.isEmpty());
  update(state, RemoveDrawings{0});
  CHECK(state.document == before);
}

TEST_CASE("evidence is ink times the lead of one output's weight, however saturated the softmax") {
  std::vector<double> ink(kPixels);
  ink[kSide + 2] = 1000;
  ink[kSide + 3] = 0.5;
  ink[kSide + 4] = 9;
  const std::vector<double> evidence = evidenceFor(tinyReader(), {1, kPixels, ink}, 3).row(0);
  CHECK_NEAR(evidence[kSide + 2], 1000 * (2 - 1.0 / 9), 1e-9);
  CHECK_NEAR(evidence[kSide + 3], 0.5, 1e-12);
  CHECK_NEAR(evidence[kSide + 4], -1, 1e-12);
  CHECK_EQ(std::ranges::count(evidence, 0.0), kPixels - 3);
}

TEST_CASE("the confusion matrix counts each row once, and its cells list their rows") {
  State state = opened(tinyReader());
  REQUIRE_EQ(classCountOf(state), kDigitCount);
  const Confusion& confusion = confusionOf(state, false);
  CHECK_EQ(confusion.mistakes, 1);
  CHECK_EQ(confusion.count(2, 3), 1);
  CHECK_EQ(confusion.count(3, 2), 0);
  CHECK_EQ(confusion.count(3, 3), 1);
  const auto listed = [&](const ExampleFilter& filter) {
    update(state, filter);
    return filteredRows(state, exampleFilterOf(state));
  };
  CHECK_EQ(listed({}).size(), kDigitCount);
  CHECK(listed({.mistakesOnly = true}) == std::vector{2});
  CHECK(listed({.answer = 3}) == std::vector{2, 3});
  CHECK(listed({.trueClass = 2, .answer = 2}).empty());
}

}  // namespace
}  // namespace thetalab::app
