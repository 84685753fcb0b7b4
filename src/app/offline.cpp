#include "app/offline.h"

#include "app/state.h"
#include "base/text.h"

namespace thetalab::app {

std::span<const Name> namesOf(OfflineStage) {
  static constexpr Name kNames[] = {{"unavailable", ""},
                                    {"saving", "Saving for offline use…"},
                                    {"ready", "Ready offline"},
                                    {"failed", "Not saved for offline use"},
                                    {"single-file", "Ready offline"}};
  return kNames;
}

void perform(const RetryOffline&, Context& context) { context.send("offline-retry"); }

void perform(const KeepMnist&, Context& context) {
  context.state.offline.isSavingMnist = true;
  context.send("keep-mnist");
}

void perform(const Install&, Context& context) { context.send("install"); }

void receiveOffline(Context& context, const Field& news) {
  Offline& offline = context.state.offline;
  if (news["stage"]) offline.stage = news["stage"].choice<OfflineStage>();
  if (news["isNewer"]) offline.hasNewerRelease = news["isNewer"].boolean();
  if (news["hasMnist"]) offline.hasMnist = news["hasMnist"].boolean();
  if (news["canInstall"]) offline.canInstall = news["canInstall"].boolean();
  if (news["mnistFailure"] && offline.isSavingMnist) {
    warn(context, concat("MNIST could not be saved for offline use (", news["mnistFailure"].text(), ")."));
  }
  if (news["mnistFailure"] || offline.hasMnist) offline.isSavingMnist = false;
}

}  // namespace thetalab::app
