// Runs kept beside the present one, to be compared with it. They outlast other experiments, and a reload.
#pragma once

#include "app/action.h"
#include "app/run_record.h"
#include "document/document.h"
#include "nn/evaluation.h"

namespace thetalab::app {

struct Pin {
  int slot = 0;  ///< gives it its letter and colour, and stays while others come and go
  Document document;
  RunRecord record;
  Evaluation evaluation;
  std::string savedAs;  ///< the id of its record, if it has one

  char letter() const { return static_cast<char>('A' + slot); }
};

/// Keeps the present run. It must have been scored.
struct PinRun {};

struct Unpin {
  int slot = 0;
};

void perform(const PinRun&, Context& context);
void perform(const Unpin& unpin, Context& context);

/// Puts it among the others in the order of their letters. If its slot is taken, it gets the next that is free.
void addPin(State& state, Pin pin);

/// "2-3-1, rate 0.3": the architecture, and each setting in which `document` differs from any of `others`.
std::string distinguish(const Document& document, std::span<const Document* const> others);

}  // namespace thetalab::app
