#include "app/hand_ins.h"

#include <nlohmann/json.hpp>

#include "app/state.h"
#include "base/error.h"
#include "document/link.h"
#include "model/limits.h"

namespace thetalab::app {

void readHandInFiles(Context& context, std::int64_t bytes) {
  require(bytes <= static_cast<std::int64_t>(limits::kHandInBytes), "These files come to more than ",
          limits::kHandInBytes / 1'000'000, " MB, which is the limit for hand-ins.");
  context.send("hand-in-files");
}

void receiveHandInFiles(Context& context, const Field& files) {
  std::string found;
  std::vector<std::string> linkless;
  for (const Field& file : files.items()) {
    const std::string name = file["name"].text();
    const Bytes bytes = file["bytes"].bytes();
    const std::string text = looksEncoded(bytes.span()) ? "#" + fragmentOf(bytes) : file["text"].text();
    if (lesson::findLinks(text).empty()) {
      linkless.push_back(name);
    } else {
      found += concat(name, " ", trimmed(text), "\n");  // so that a damaged link is named after its file
    }
  }
  if (!found.empty()) takeHandIns(context, found);
  if (linkless.empty()) return;
  warn(context, concat("No hand-in was found in ", joined(linkless, ", "),
                       ". Add experiment files, or plain text files with links in them."));
}

void holdHandIns(Context& context) {
  const Marking& marking = context.state.marking;
  context.send("hand-ins-held", Packet(Json::array({marking.ownLink, marking.ownId, marking.taken, marking.handIns})));
}

void receiveHeldHandIns(Context& context, const Field& held) {
  const std::vector<std::string> parts = held.texts();
  Marking& marking = context.state.marking;
  marking.ownLink = parts.at(0);
  marking.ownId = parts.at(1);
  marking.taken = parts.at(2);
  perform(SetHandIns{parts.at(3)}, context);
}

}  // namespace thetalab::app
