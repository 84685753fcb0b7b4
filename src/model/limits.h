// Every limit on what a user may bring. Each is checked before memory is set aside, and `docs/limits.md` lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace thetalab::limits {

constexpr int kLayers = 64;
constexpr int kUnits = 8'192;
constexpr int kFilterSize = 32;
constexpr int kInputs = 1'000'000;
constexpr std::int64_t kParameters = 20'000'000;
/// The activations of one example, over all layers.
constexpr std::int64_t kActivations = 8'000'000;
/// The size of any weight. Far above what training reaches, and low enough that a layer's sum stays finite.
constexpr double kWeight = 1e15;

constexpr int kRows = 10'000'000;
/// Rows × (inputs + outputs) of a data set.
constexpr std::int64_t kCells = 120'000'000;
constexpr int kTruthTableInputs = 8;
/// The columns of an imported table, and the classes or categories in one of them.
constexpr int kColumns = 200'000;
constexpr int kCategories = 1'000;
/// The variables of imported files, and the dimensions of one.
constexpr int kVariables = 1'000;
constexpr int kAxes = 8;
constexpr int kPoints = 100'000;
constexpr int kPointClasses = 6;
/// Drawings added to the digits, and the points of one that a script draws.
constexpr int kDrawings = 10'000;
constexpr int kDrawingPoints = 100'000;
/// Boolean expressions.
constexpr std::size_t kExpressionBytes = 20'000;
constexpr int kExpressionNesting = 100;

constexpr int kPins = 6;
/// The runs of a sweep. Each keeps its starting and final weights, so that it can be opened.
constexpr int kTrials = 200;
constexpr std::int64_t kSweepWeights = 20'000'000;
/// The width of a layer whose units are matched, which takes time that grows as its cube.
constexpr int kMatchedUnits = 1'024;

/// Hidden controls, and locked ones.
constexpr int kRestrictions = 1'000;
constexpr int kGoalTests = 100;
constexpr std::size_t kFactArgumentBytes = 1'000;
/// `web/tools/course/compile.ts` holds a lesson to this too.
constexpr int kLessonSteps = 30;
/// Files of hand-ins that are added at once.
constexpr std::size_t kHandInBytes = 100'000'000;

/// Also a student's name, a control's id and the seed of a point set.
constexpr std::size_t kTitleBytes = 400;
constexpr std::size_t kNoteBytes = 20'000;
/// Chromium opens no longer address.
constexpr std::size_t kLinkCharacters = 2'000'000;
/// A file as it is dropped, and also what a link, file or archive may unpack to.
constexpr std::size_t kFileBytes = 500'000'000;
/// The files in an archive, and archives within each other. `web/src/import/files.ts` applies these.
constexpr int kArchiveMembers = 2'000;
constexpr int kArchiveDepth = 3;
/// The JSON of a saved experiment, and the arrays beside it.
constexpr std::size_t kSavedTextBytes = 32'000'000;
constexpr std::size_t kSavedBlobs = 1'000'000;

/// Undo forgets its oldest steps past either of these.
constexpr int kUndoSteps = 500;
constexpr std::size_t kUndoBytes = 160'000'000;

/// Autosaves that the browser keeps, the newest first. What a user saves by name is never dropped.
constexpr int kAutosaves = 60;
constexpr std::int64_t kAutosaveBytes = 1'000'000'000;

}  // namespace thetalab::limits
