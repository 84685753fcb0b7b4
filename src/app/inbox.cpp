#include "app/inbox.h"

#include "app/address.h"
#include "app/hand_ins.h"
#include "app/scripting.h"
#include "app/shortcuts.h"
#include "app/state.h"
#include "base/error.h"

namespace thetalab::app {
namespace {

constexpr std::pair<std::string_view, void (*)(Context&, const Field&)> kChannels[] = {
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"exported", receiveExported},
    {"hand-in-files", receiveHandInFiles},
    {"hand-ins-held", receiveHeldHandIns},
    {"import-files", receiveFiles},
    {"importer", receiveImporterReply},
    {"importer-crash", receiveImporterCrash},
    {"key", receiveKey},
    {"lesson", receiveLessonRequest},
    {"lesson-file", receiveLessonFile},
    {"lesson-progress", receiveLessonProgress},
    {"marking-turn", receiveMarkingTurn},
    {"offline", receiveOffline},
    {"pace-timer", receivePaceTimer},
    {"pasted", receivePasted},
    {"preferences", receivePreferences},
    {"qr-code", receiveQrCode},
    {"storage", receiveStorage},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
};

}  // namespace

void perform(const Receive& receive, Context& context) {
  for (const auto& [channel, handle] : kChannels) {
    if (channel == receive.channel) return handle(context, Field(receive.packet));
  }
  fail("Nothing listens on the channel \"", receive.channel, "\".");
}

}  // namespace thetalab::app
