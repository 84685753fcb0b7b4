// Brings a file in: the page's side of `src/platform/importer`. The bytes stay with the browser and that worker.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/scripting.h"
#include "formats/import/preview.h"

namespace thetalab::app {

/// One change in the preview.
struct ChooseImport {
  enum class What : std::uint8_t { Target, Input, Classify, TestPercent, Scale };
  static constexpr int kAutomatic = -1;

  What what = What::Target;
  int value = 0;   ///< the target's column, a percentage or `kAutomatic`, or else 0 or 1
  int column = 0;  ///< of an input
};

struct FileImport {
  enum class Stage : std::uint8_t { Idle, Reading, Choosing, Building, Failed };

  Stage stage = Stage::Idle;
  int request = 0;  ///< the latest; answers to any other are stale
  std::string name;
  double progress = 0;
  std::optional<importing::Preview> preview;
  importing::Choices choices;  ///< that the preview shows
  importing::Choices asked;
  /// Changes take turns, since each builds on the answer to the one before. The first is with the worker.
  std::vector<ChooseImport> changes;
  std::string failure;
  bool hasDialog = false;
  std::optional<Call> call;  ///< a script accepts whatever is offered
};

/// Opens the browser's file picker.
struct PickFiles {};
struct AcceptImport {};

void perform(const PickFiles&, Context& context);
void perform(const ChooseImport& choose, Context& context);
void perform(const AcceptImport&, Context& context);

/// {name, size}: the browser holds files that were dropped, picked or pasted.
void receiveFiles(Context& context, const Field& files);
/// `thetalab.importFile`: the same, with options.
void importFile(Context& context, const Call& call, const Field& request);
/// The start of a pasted text, as bytes. Opens it if it is a link, and otherwise says "pasted-no-link".
void receivePasted(Context& context, const Field& pasted);
void receiveImporterReply(Context& context, const Field& reply);
void receiveImporterCrash(Context& context, const Field& cause);
/// Closing the dialog cancels.
void settleImport(Context& context);

}  // namespace thetalab::app
