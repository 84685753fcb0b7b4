// Files out. The writers run in a worker of their own (`src/platform/exporter`), and pictures are drawn by `ui`.
#pragma once

#include <map>
#include <string>

#include "app/action.h"
#include "app/scripting.h"
#include "base/field.h"

namespace thetalab::app {

enum class Figure : std::uint8_t { Diagram, Map, Curves };

struct Exporting {
  struct Job {
    std::string format;
    std::function<void(Context&, const Bytes&)> done;
    OnFailure failed;
  };

  /// Gives SVG. The platform supplies it, since `app` cannot draw.
  std::string (*drawFigure)(const State&, Figure) = nullptr;
  int lastId = 0;
  std::map<int, Job> jobs;

  bool isBusyWith(std::string_view format) const;
};

/// Why the experiment has nothing to put in this format, or nothing if it has.
std::string obstacleTo(const State& state, std::string_view format);

/// Hands the file to the browser. `docs/sharing.md` lists the formats.
struct Export {
  std::string format;
};
void perform(const Export& request, Context& context);

/// A file for the user to keep, named after the experiment, or after `title`, with this ending.
void offerFile(Context& context, std::string_view ending, const Bytes& bytes,
               std::optional<std::string_view> title = {});

void exportFile(Context& context, const Call& call, const Field& request);
/// {id} with `bytes` or `error`. An error with no id ends every job.
void receiveExported(Context& context, const Field& news);

}  // namespace thetalab::app
