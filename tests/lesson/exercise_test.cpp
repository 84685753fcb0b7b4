#include "data/truth_table.h"
#include "document/edits.h"
#include "document/link.h"
#include "document/presets.h"
#include "lesson/exercise_draft.h"
#include "lesson/exercise_marking.h"
#include "support/checks.h"

namespace thetalab::lesson {
namespace {

void give(ExerciseDraft& draft, ControlGroup group, Access access) { draft.access[static_cast<int>(group)] = access; }

ExerciseDraft twoUnits() { return {.prompt = "Compute XOR.", .caps = {2}}; }

/// As the instructor gets it back from its link.
Document ownCopy(const ExerciseDraft& draft, const char* preset = "learn-xor") {
  return openOwnCopy(fragmentOf(exerciseOf(draft, openPreset(preset))));
}

/// OR and NAND, then AND.
Document solved(Document work) {
  work.network.layers[0].units = 2;
  work.weights = std::vector<double>{20, -20, 20, -20, -10, 30, 20, 20, -30};
  work.exercise.value().student = "Ada";
  return work;
}

std::string linkOf(const Document& document) { return "https://lab.example/#" + fragmentOf(document); }

Mark markOf(const Document& own, const FoundLink& link) {
  const Entry entry = readHandIn(own, link);
  if (!entry.attempt) return entry.mark;
  const Document& attempt = *entry.attempt;
  return finishMark(entry, evaluate(attempt.network, attempt.weights, buildDataset(attempt.data), attempt.training));
}

Mark markOf(const Document& own, const Document& work) { return markOf(own, findLinks(linkOf(work)).at(0)); }

}  // namespace

TEST_CASE("a draft becomes a goal and locks, and comes back for revising") {
  ExerciseDraft draft = twoUnits();
  give(draft, ControlGroup::Training, Access::Hidden);
  const Document own = ownCopy(draft);
  CHECK(describe(parseGoal(goalOf(draft))) == "Every row is right and the number of hidden units is at most 2.");
  CHECK(accessTo(own.restrictions, "truth.target.1.1") == Access::Locked);
  CHECK(accessTo(own.restrictions, "run.train") == Access::Hidden);
  CHECK(accessTo(own.restrictions, "training.rate") == Access::Free);
  CHECK(draftOf(own) == draft);
  CHECK(draftOf(sourceOf(own)) == draft);
  CHECK(fragmentOf(exerciseOf(draft, sourceOf(own))) == fragmentOf(own));
}

TEST_CASE("an exercise that nobody could meet or mark is refused") {
  CHECK_REFUSED(ownCopy({.prompt = " \n"}), "Write a prompt");
  CHECK_REFUSED(ownCopy({"Fit it."}, "regression-plane"), "predicts numbers");
  CHECK_REFUSED(ownCopy({"Fit it.", Measure::TestAccuracy}), "no test rows");
  CHECK_REFUSED(openOwnCopy("#preset=and"), "no exercise in it");
  CHECK_REFUSED(openOwnCopy(linkOf(solved(ownCopy(twoUnits())))), "a student's hand-in");
}

TEST_CASE("hand-ins are scored from their weights") {
  const Document own = ownCopy(twoUnits());
  Document work = solved(own);
  const Mark mark = markOf(own, work);
  CHECK(mark.outcome == Outcome::Met);
  CHECK(mark.student == "Ada");
  CHECK(mark.network == "2-2-1");

  setWeight(work, 8, -10);  // the output becomes OR, and so always 1
  CHECK(markOf(own, work).outcome == Outcome::Unmet);
  CHECK(markOf(own, work).evaluation.value().train.accuracy == 0.5);
  CHECK(markOf(own, own).remark.ends_with("The number of hidden units is 3."));
}

TEST_CASE("a hand-in that changed what was locked says what") {
  ExerciseDraft draft = twoUnits();
  for (const auto group : {ControlGroup::Activations, ControlGroup::Settings}) give(draft, group, Access::Locked);
  const Document own = ownCopy(draft);
  const auto check = [&](const char* remark, void (*change)(Document&)) {
    Document work = solved(own);
    change(work);
    const Mark mark = markOf(own, work);
    CHECK(mark.outcome == Outcome::Changed);
    CHECK(mark.remark == remark);
  };
  CHECK(markOf(own, solved(own)).outcome == Outcome::Met);
  check("Changed the data.", [](Document& work) { work.data = truthTableOf("x1 or x2", 2); });
  check("Changed the goal.", [](Document& work) { work.exercise.value().goal = R"({"fact":"everyRowRight"})"; });
  check("Changed the locks.", [](Document& work) { work.restrictions = {}; });
  check("Changed the activations.", [](Document& work) { work.network.layers[0].activation = Activation::Relu; });
  check("Changed the output.", [](Document& work) { work.network.loss = Loss::Squared; });
  check("Changed the training settings.", [](Document& work) { work.training.rate *= 2; });

  give(draft, ControlGroup::Layers, Access::Hidden);
  CHECK(markOf(ownCopy(draft), solved(ownCopy(draft))).remark == "Changed the layers.");
}

TEST_CASE("data that were free are still the instructor's in marking") {
  ExerciseDraft draft = twoUnits();
  give(draft, ControlGroup::Data, Access::Free);
  const Document own = ownCopy(draft);
  Document work = solved(own);
  setWeight(work, 8, -10);
  work.data = truthTableOf("x1 or not x1", 2);  // which it gets right
  CHECK(markOf(own, work).outcome == Outcome::Unmet);
  CHECK(markOf(own, work).evaluation.value().train.accuracy == 0.5);
  replaceData(work, truthTableOf("x1 and x3", 3));
  CHECK(markOf(own, work).remark.starts_with("It does not fit your data."));
}

TEST_CASE("free features are the student's, on the instructor's points") {
  ExerciseDraft draft{"Use no hidden layer.", Measure::TestAccuracy};
  const auto markWithSquares = [&] {
    const Document own = ownCopy(draft, "circle");
    Document work = own;
    while (work.network.layerCount() > 1) removeLayer(work, 0);
    PointSet points = std::get<PointSet>(work.data);
    points.features = 0b1100;
    replaceData(work, points);
    work.weights = std::vector<double>{-1, -1, 9};  // inside a radius of 3
    return markOf(own, work);
  };
  CHECK(markWithSquares().remark == "Changed the data.");
  give(draft, ControlGroup::Features, Access::Free);
  CHECK(markWithSquares().outcome == Outcome::Met);
}

TEST_CASE("another exercise, a plain experiment and a cut link are told apart") {
  const Document own = ownCopy(twoUnits());
  CHECK(markOf(own, solved(ownCopy({"Last week's."}))).outcome == Outcome::OtherExercise);
  CHECK(markOf(own, openPreset("xor")).outcome == Outcome::OtherExercise);
  const std::string link = linkOf(solved(own));
  const Mark cut = markOf(own, findLinks(std::string_view(link).substr(0, link.size() - 30)).at(0));
  CHECK(cut.outcome == Outcome::Damaged);
  CHECK(cut.remark.starts_with("This experiment is cut short"));
}

TEST_CASE("links are found as mail, chat and spreadsheets leave them") {
  const Document own = ownCopy(twoUnits());
  const std::string link = linkOf(solved(own));
  const std::string wrapped = concat("> ", link.substr(0, 70), "\r\n> ", link.substr(70));
  const std::string scanned = "https://scan.example/?url=" + replaced(replaced(link, "#", "%23"), "=", "%3D") + "&a=1";
  const std::string text = concat("Task #2, 100% done: <", link, ">, or (", link, ").\n\n\"Ada\",\"", link, "\"\n",
                                  wrapped, "\nx=1 & y=2 #3\n", scanned, "\n[mine](", link, ")");
  std::vector<int> lines;
  for (const FoundLink& found : findLinks(text)) {
    lines.push_back(found.line);
    CHECK(markOf(own, found).outcome == Outcome::Met);
  }
  CHECK(lines == std::vector{1, 1, 3, 4, 7, 8});
}

TEST_CASE("a hand-in without its rows is marked on the instructor's, if they are the same") {
  const Document own = ownCopy(twoUnits());
  Document work = solved(own);
  const auto bare = [&] { return "#" + fragmentOf(work, Saved::WithoutRows); };
  CHECK(markOf(own, findLinks(bare()).at(0)).evaluation.value().train.rows == 4);
  CHECK(markOf(own, findLinks(bare()).at(0)).outcome == Outcome::Met);
  CHECK_REFUSED(openLink(bare()), "leaves out the exercise's table");
  work.data = truthTableOf("x1 or x2", 2);  // whose first row is XOR's
  CHECK(markOf(own, findLinks(bare()).at(0)).remark == "Changed the data.");
}

TEST_CASE("the words before a link are its label") {
  for (const char* start : {"Bob Li: https://a.example/#lab=", "> Bob Li <http://a.example/b-c/#lab=", "Bob Li\t#lab=",
                            "Hello\n\"Bob Li\",\"file:///C:/my lab.html#lab="}) {
    CHECK(findLinks(start).at(0).label == "Bob Li");
  }
  CHECK(findLinks("Bob\nhttps://a.example/#lab=").at(0).label.empty());
}

TEST_CASE("second tries, shared weights and untouched weights are flagged") {
  const Document own = ownCopy(twoUnits());
  const auto named = [&](Document work, const char* name) {
    work.exercise.value().student = name;
    return markOf(own, work);
  };
  std::vector<Mark> marks = {named(own, "Ada"), named(solved(own), "ada"), named(solved(own), "Bo")};
  flagRepeats(marks, own);
  CHECK(marks[0].flags == "Try 1 of 2. Still the starting weights.");
  CHECK(marks[1].flags == "Try 2 of 2. Same weights as Bo.");
  CHECK(marks[2].flags == "Same weights as ada.");
  CHECK(nameKeyOf("Álvarez Zoë") == "alvarez zoe");
}

TEST_CASE("a remark rounds a score as the table does, unless it would then seem to pass") {
  const Document own = ownCopy(twoUnits());
  const auto remark = [&](double accuracy) {
    const Evaluation scores{.train = {.accuracy = accuracy}};
    return shortfall(parseGoal(R"({"fact": "accuracy", "atLeast": 0.95})"), {own, &scores});
  };
  CHECK(remark(56.0 / 69).ends_with(" 81.2%."));
  CHECK(remark(0.9496).ends_with(" 94.96%."));
}

TEST_CASE("a link with any one letter changed is damaged, and never marked") {
  const Document own = ownCopy(twoUnits());
  const std::string link = linkOf(solved(own));
  for (std::size_t at = link.find('=') + 1; at + 2 < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == 'x' ? 'y' : 'x';
    CHECK(markOf(own, findLinks(changed).at(0)).outcome == Outcome::Damaged);
  }
}

}  // namespace thetalab::lesson
