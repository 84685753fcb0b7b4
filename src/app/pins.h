// Runs kept beside the present one, to be compared with it. They outlast the opening of other experiments.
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

  char letter() const { return static_cast<char>('A' + slot); }
};

/// Keeps the present run. It must have been scored.
struct PinRun {};

struct Unpin {
  int slot = 0;
};

void perform(const PinRun&, Context& context);
void perform(const Unpin& unpin, Context& context);

/// "2-3-1, rate 0.3": the architecture, and each setting in which `document` differs from any of `others`.
std::string distinguish(const Document& document, std::span<const Document* const> others);

}  // namespace thetalab::app
