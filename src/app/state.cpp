#include "app/state.h"

#include "document/presets.h"

namespace thetalab::app {

State::State() : document(openPreset("learn-xor")), layout(layoutOf(document.network)) {
  run.record.start = document.weights;
}

}  // namespace thetalab::app
