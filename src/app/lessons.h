// The course, and the lesson that is being taken. `web/src/lesson_panel.ts` shows it.
#pragma once

#include <optional>
#include <string>

#include "app/lesson_script.h"
#include "app/pad.h"
#include "app/run_record.h"
#include "app/saving.h"
#include "app/scripting.h"
#include "app/selection.h"
#include "app/sweep.h"
#include "app/view.h"
#include "lesson/course.h"
#include "lesson/progress.h"

namespace thetalab::app {

/// What the learner had open before the lesson.
struct OwnWork {
  Document document;
  RunRecord record;
  Selection selection;
  View view;
  Pad pad;
  Sweep sweep;
  Saving::Work work;
};

/// What has happened since the learner arrived at a step.
struct Visit {
  int step = 0;
  std::optional<int> answer;
  int hints = 0;
  bool isMet = false;  ///< stays true once it has been

  /// How the goal fell short at first. The learner has tried something once that, or the document, has changed.
  std::string firstShortfall;
  bool hasTried = false;
  /// The index of the need to speak of, if there is one.
  std::optional<int> missing;
  /// The document when the step was completed.
  std::optional<Document> completedWith;
  bool hasOtherFigures = false;  ///< the lab no longer has those that the outcome quotes
};

/// The lesson that is being taken.
struct CurrentLesson {
  lesson::Lesson lesson;
  OwnWork own;
  Visit visit;
  /// Of the step's experiment, by which it is told from any other that the learner opens.
  std::string title;
  /// The settings of the whole of this run. None if they changed along the way.
  std::optional<TrainingSettings> trainedWith;

  const lesson::Step& step() const { return lesson.steps[visit.step]; }
  lesson::Phase phase() const;
};

struct Lessons {
  /// None until it has arrived, which is soon after the first frame.
  std::optional<lesson::Course> course;
  std::string failure;  ///< why it has not
  std::vector<Call> callsWaiting;
  lesson::Progress progress;

  std::string wanted;  ///< the id of a lesson that is being fetched
  std::optional<CurrentLesson> current;
  ScriptRun script;

  /// As the browser last heard.
  lesson::Progress keptProgress;
  std::string shownKey;
};

/// At the step where the learner left it.
struct OpenLesson {
  std::string id;
};

/// Puts the learner's own experiment back.
struct LeaveLesson {};
/// Gives the lesson's panel the focus or, outside a lesson, lists the course.
struct GoToLesson {};
struct RetryCourse {};

/// Opens the glossary at this term or, if it is empty, whole.
struct ShowTerm {
  std::string id;
};

void perform(const OpenLesson& open, Context& context);
void perform(const LeaveLesson&, Context& context);
void perform(const GoToLesson&, Context& context);
void perform(const RetryCourse&, Context& context);
void perform(const ShowTerm& show, Context& context);

/// Whether a lesson is open, and the lab holds its experiment.
bool isOnLesson(const State& state);
/// What the present step leaves of the control with this id.
Access accessInLesson(const State& state, std::string_view id);

/// The id in a link or fragment that ends in "#lesson=ID".
std::optional<std::string> lessonNamedBy(std::string_view link);

/// {name}, with `contents` or `failure`: a file that was asked for on "lesson-file".
void receiveLessonFile(Context& context, const Field& news);
/// What the browser kept.
void receiveLessonProgress(Context& context, const Field& kept);
/// {request, and its arguments}: a press in the lesson's panel.
void receiveLessonRequest(Context& context, const Field& request);

/// `thetalab.lessons`.
void listLessons(Context& context, const Call& call, const Field&);
/// Judges the step's goal, and tells the browser what has changed.
void settleLessons(Context& context);

}  // namespace thetalab::app
