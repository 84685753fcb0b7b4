#include "app/inbox.h"

#include "app/address.h"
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
    {"key", receiveKey},
    {"import-files", receiveFiles},
    {"import-link", receiveLink},
    {"importer", receiveImporterReply},
    {"importer-crash", receiveImporterCrash},
    {"lesson", receiveLessonRequest},
    {"lesson-file", receiveLessonFile},
    {"lesson-progress", receiveLessonProgress},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"key", receiveKey},
    {"import-files", receiveFiles},
    {"import-link", receiveLink},
    {"importer", receiveImporterReply},
    {"importer-crash", receiveImporterCrash},
    {"lesson", receiveLessonRequest},
    {"lesson-file", receiveLessonFile},
    {"lesson-progress", receiveLessonProgress},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"key", receiveKey},
    {"offline", receiveOffline},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"key", receiveKey},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
    {"exported", receiveExported},
    {"qr-code", receiveQrCode},
    {"storage", receiveStorage},
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"key", receiveKey},
    {"import-files", receiveFiles},
    {"import-link", receiveLink},
    {"importer", receiveImporterReply},
    {"importer-crash", receiveImporterCrash},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
    {"trainer", receiveTrainerReply},
    {"trainer-crash", receiveTrainerCrash},
    {"address", receiveAddress},
    {"call", receiveCall},
    {"download", receiveDownload},
    {"key", receiveKey},
    {"marking-turn", receiveMarkingTurn},
    {"offline", receiveOffline},
    {"pace-timer", receivePaceTimer},
    {"preferences", receivePreferences},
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
