// Making and comparing documents in tests.
#pragma once

#include <algorithm>
#include <string>

#include "base/packet_writer.h"
#include "base/rng.h"
#include "document/presets.h"
#include "document/setup.h"
#include "support/checks.h"

namespace thetalab::testing {

inline Document opened(const std::string& setup) {
  const Packet packet = Packet::parse(setup);
  return readSetup(Field(packet));
}

inline Document merged(const Document& document, const std::string& part) {
  const Packet packet = Packet::parse(part);
  return mergeSetup(document, Field(packet));
}

/// By content, where `==` goes by identity.
inline bool same(const Document& a, const Document& b) {
  const Packet first = setupOf(a);
  const Packet second = setupOf(b);
  return first.head() == second.head() && outlineOf(a.data) == outlineOf(b.data) &&
         std::ranges::equal(first.blobs(), second.blobs(), std::ranges::equal);
}

/// Weights that use every bit of their precision, as trained ones do.
inline Document scrambled(Document document) {
  Rng rng(7);
  std::vector<double> weights(document.weights.size());
  for (double& weight : weights) {
    weight = rng.normal();
    if (document.training.precision == Precision::Single) weight = static_cast<float>(weight);
  }
  document.weights = std::move(weights);
  return document;
}

/// One of each kind of data, with every field away from its default.
inline std::vector<Document> elaborateDocuments() {
  return {opened(R"({"title":"Pinguïns","note":"Two\nlines </script>","seed":4000000000,
    "data":{"x":[[0.1,1,0],[-2.5,0,1]],"y":[[1],[0]],"test":{"x":[[1e-300,0,1]],"y":[[1]]},
      "inputs":[{"name":"mass","mean":4200.5,"scale":800,"fill":4050},{"name":"island","categories":["Biscoe","Dream"]}],
      "targets":[{"name":"sex","categories":["f","m"]}]},
    "network":{"layers":[{"dense":2,"activation":"leaky-relu"},{"dropout":0.25}]},
    "training":{"optimizer":"rmsprop","rate":0.003,"decay":0.1,"batch":7,"lambda":0.3,"l1":0.01,"shuffle":false,
      "precision":"double","start":{"scheme":"range","low":-3,"high":2},"stop":{"epochs":9,"accuracy":0.9,"converged":true}},
    "weights":[{"W":[[0.1,0.2],[0.3,0.4],[0.5,0.6]],"b":[0.7,-0.0]},{"W":[[1e15],[-1e-15]],"b":[3]}],
    "frozen":[{"W":[[1,0],[0,0],[0,1]],"b":[0,1]},true],
    "restrictions":{"hidden":["run.train"],"locked":["training"]},
    "exercise":{"prompt":"Reach 90%","goal":{"accuracy":0.9},"student":"Ada"}})"),
          opened(R"({"data":{"builtin":"rings","classes":4,"noise":12.5,"trainPercent":70,"seed":"0.10",
    "features":["y","xSquared","sinY"],"points":[[0.1,0.2,3,0],[-5,5,0,1]]}})"),
          opened(R"({"data":{"builtin":"mnist","side":20,"trainRows":300,
      "drawings":[{"digit":7,"strokes":[[[0.2,0.2],[0.8,0.2],[0.4,0.9]],[[0.5,0.5]]]}]},
    "network":{"layers":[{"conv":2,"size":4,"stride":2,"padding":1,"activation":"relu"},{"pool":5}]},
    "training":{"augment":{"shift":2,"rotation":10,"scale":0.1}}})")};
}

}  // namespace thetalab::testing
