// `window.thetalab`, as `docs/scripting.md` describes it. Each method is a thin door onto actions.
#pragma once

#include <string>

#include "app/action.h"
#include "base/field.h"

namespace thetalab::app {

/// A script's promise. It may be kept, and settled later.
struct Call {
  int id = 0;

  void resolve(Context& context, const Packet& value = {}) const;
  void reject(Context& context, const std::string& message) const;
  OnFailure rejecter() const;
};

/// {id, method, and the method's arguments by name}. What a method throws rejects its promise.
void receiveCall(Context& context, const Field& request);

}  // namespace thetalab::app
