#include "document/codec.h"

#include "base/packet_writer.h"
#include "document/container.h"
#include "document/edits.h"
#include "document/setup.h"

namespace thetalab {
namespace {

/// The frozen weights, which no seed can draw, among zeros.
Weights frozenWeightsOf(const Document& document) {
  std::vector<double> weights(document.frozen.size());
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = document.frozen[i] != 0 ? document.weights[i] : 0;
  return weights;
}

}  // namespace

Bytes encode(const Document& document, Saved saved, Packing packing) {
  validate(document);
  const bool drawn = saved == Saved::SetupAlone;
  PacketWriter out;
  Json head = {{"setup", unweightedSetupOf(document, out)}, {"drawn", drawn}};
  if (!drawn || !document.frozen.empty())
    head["weights"] = out.add(drawn ? frozenWeightsOf(document) : document.weights);
  return seal(out.finish(std::move(head)), packing);
}

Document decode(std::span<const std::uint8_t> bytes) {
  const Packet packet = unseal(bytes);
  const Field root(packet, "The experiment");
  root.allowOnly({"setup", "drawn", "weights"});
  Document document = readSetup(root["setup"]);
  const bool drawn = root["drawn"].boolean();
  if (drawn && !root["weights"]) return document;
  document.weights = root["weights"].numbers();
  validate(document);
  if (drawn) redrawWeights(document);
  return document;
}

bool looksEncoded(std::span<const std::uint8_t> bytes) { return looksSealed(bytes); }

}  // namespace thetalab
