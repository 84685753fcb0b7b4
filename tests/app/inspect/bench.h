// The lab's state with a real worker behind it, which answers before each action returns.
#pragma once

#include "app/inbox.h"
#include "app/state.h"
#include "document/edits.h"
#include "document/presets.h"
#include "engine/worker.h"
#include "support/checks.h"

namespace thetalab::testing {

class InspectionBench {
 public:
  explicit InspectionBench(const Document& document) { act(app::Open{document}); }
  explicit InspectionBench(std::string_view preset) : InspectionBench(openPreset(preset)) {}

  app::State state;

  void act(const app::Action& action) {
    actAlone(action);
    while (worker_.isBusy()) {
      for (const engine::Reply& reply : worker_.work()) actAlone(app::Receive{"trainer", engine::pack(reply)});
    }
  }

  /// The worker is told, but does not answer yet.
  void actAlone(const app::Action& action) {
    for (const app::Effect& effect : app::update(state, action)) {
      if (effect.channel.starts_with("trainer")) worker_.take(engine::unpackRequest(effect.packet));
    }
  }

  void train(double epochs) { act(TrainFor{epochs}); }

 private:
  struct TrainFor {
    double epochs;
    friend void perform(const TrainFor& train, app::Context& context) {
      beginSpell(context, {.left = {.epochs = train.epochs}});
    }
  };

  engine::Worker worker_;
};

}  // namespace thetalab::testing
