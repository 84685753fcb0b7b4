#include "ui/dialogs/dialogs.h"
#include "ui/exercises/exercises.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr float kFoot = 20;

lesson::Bookmark bookmarkOf(const app::Lessons& lessons, const lesson::Listing& listing) {
  const auto found = lessons.progress.find(listing.id);
  return found == lessons.progress.end() ? lesson::Bookmark() : found->second;
}

/// The lesson that is open or, failing that, the first that is not finished.
std::string lessonToOffer(const app::Lessons& lessons) {
  if (lessons.current) return lessons.current->lesson.id;
  for (const lesson::Listing& listing : lessons.course->lessons) {
    if (!bookmarkOf(lessons, listing).isFinished) return listing.id;
  }
  return "";
}

Control controlOf(const lesson::Course& course, int index) {
  const lesson::Listing& listing = course.lessons[index];
  return {concat("lessons.open.", listing.id), concat(index + 1, ". ", listing.title), listing.summary};
}

void drawCard(Ui& ui, Rect rect, int index) {
  const app::Lessons& lessons = ui.state.lessons;
  const lesson::Listing& listing = lessons.course->lessons[index];
  const Theme& theme = ui.theme;
  if (card(ui, rect, controlOf(*lessons.course, index), listing.id == lessonToOffer(lessons))) {
    ui.emit(app::OpenLesson{listing.id});
  }
  const lesson::Bookmark mark = bookmarkOf(lessons, listing);
  Rect foot = rect.inset(12, 8).cutBottom(kFoot);
  const std::string status = mark.isFinished ? "Finished"
                             : mark.step > 0 ? concat("At step ", mark.step + 1)
                                             : concat(listing.minutes, " min");
  label(ui, foot.cutRight(72), status, mark.isFinished ? theme.caption.in(theme.good) : theme.caption, Align::Right);
  const float pitch = std::min(14.0F, foot.width / listing.steps);
  for (int step = 0; step < listing.steps; ++step) {
    ui.paint.fill(foot.cutLeft(pitch - 3, 3).withHeight(4), mark.done[step] ? theme.accent : theme.hairline, 2);
  }
}

void drawCards(Ui& ui, Flow& flow, const lesson::Course& course) {
  const int total = static_cast<int>(course.lessons.size());
  for (int first = 0, end = 0; first < total; first = end) {
    const std::string& part = course.lessons[first].part;
    std::vector<Control> controls;
    for (; end < total && course.lessons[end].part == part; ++end) controls.push_back(controlOf(course, end));
    label(ui, flow.take(24, 4), part, ui.theme.heading);
    cardGrid(ui, flow, controls, cardsPerLine(flow), kFoot,
             [&](int index, const Rect& place) { drawCard(ui, place, first + index); });
  }
}

}  // namespace

void lessonsDialog(Ui& ui, Flow& flow) {
  const app::Lessons& lessons = ui.state.lessons;
  if (!lessons.failure.empty()) {
    callout(ui, flow, lessons.failure, ui.theme.bad);
    if (ButtonRow(ui, flow).add({"lessons.retry", "Try again", "Loads the lessons again."}))
      ui.emit(app::RetryCourse{});
    return;
  }
  if (!lessons.course) return note(ui, flow, "Loading the lessons…");
  note(ui, flow, "You do each idea yourself, in the lab. Your own experiment is put back when you leave a lesson.");
  drawCards(ui, flow, *lessons.course);
  flow.skip(4);
  if (ButtonRow(ui, flow).add({"lessons.glossary", "Glossary", "Every term of the course, in plain words."},
                              {.icon = Icon::Book})) {
    ui.emit(app::ShowTerm{});
  }
  exerciseButtons(ui, flow, "lessons");
}

}  // namespace thetalab::ui
