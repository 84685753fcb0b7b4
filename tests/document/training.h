// Scoring and training documents whose data need no download.
#pragma once

#include "document/document.h"
#include "support/engine_jobs.h"

namespace thetalab::testing {

inline Evaluation scoresOf(const Document& document) {
  return evaluate(document.network, document.weights, buildDataset(document.data), document.training);
}

/// The end of the run that the Train button would begin.
inline engine::Snapshot runOf(const Document& document) {
  const engine::Job job = {document.network, document.weights, document.frozen, document.training, document.seed};
  return trained(buildDataset(document.data), job, {.epochs = document.training.stop.epochs}).last;
}

inline Document trained(Document document) {
  document.weights = runOf(document).weights;
  return document;
}

}  // namespace thetalab::testing
