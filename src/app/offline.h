// Whether the lab would open with no network. `web/src/offline/connect.ts` is the browser's side.
#pragma once

#include <cstdint>

#include "app/action.h"
#include "base/field.h"

namespace thetalab::app {

enum class OfflineStage : std::uint8_t { Unavailable, Saving, Ready, Failed, SingleFile };
std::span<const Name> namesOf(OfflineStage);

struct Offline {
  OfflineStage stage = OfflineStage::Unavailable;
  bool hasNewerRelease = false;  ///< whole, and waiting for the page to be opened again
  bool hasMnist = false;
  bool isSavingMnist = false;
  bool canInstall = false;
};

struct RetryOffline {};
struct KeepMnist {};
struct Install {};

void perform(const RetryOffline&, Context& context);
void perform(const KeepMnist&, Context& context);
void perform(const Install&, Context& context);

/// Any of {stage, isNewer, hasMnist, mnistFailure, canInstall}.
void receiveOffline(Context& context, const Field& news);

}  // namespace thetalab::app
