#include "document/codec.h"

#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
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

Document withoutRows(const Document& document) {
  Document bare = withoutBulk(document);
  if (auto* rows = std::get_if<GivenRows>(&bare.data)) *rows = {.train = rows->train, .image = rows->image};
  return bare;
}

void putRowsBack(Document& document, std::int64_t fingerprint, const DataSpec* known) {
  if (known == nullptr) {
    fail(
        "This hand-in leaves out the exercise's table, which the instructor has. It opens from Mark hand-ins, in "
        "Files.");
  }
  if (fingerprintOfRows(*known) == fingerprint) {
    document.data = *known;
  } else {
    document.note = "This hand-in was made on a table that is not yours, and holds only its first row.";
  }
}

}  // namespace

Bytes encode(const Document& document, Saved saved, Packing packing) {
  validate(document);
  const bool drawn = saved == Saved::SetupAlone;
  PacketWriter out;
  const bool isBare = saved == Saved::WithoutRows;
  Json head = {{"setup", unweightedSetupOf(isBare ? withoutRows(document) : document, out)}, {"drawn", drawn}};
  if (isBare) head["rows"] = fingerprintOfRows(document.data);
  if (!drawn || !document.frozen.empty())
    head["weights"] = out.add(drawn ? frozenWeightsOf(document) : document.weights);
  return seal(out.finish(std::move(head)), packing);
}

Document decode(std::span<const std::uint8_t> bytes, const DataSpec* known) {
  const Packet packet = unseal(bytes);
  const Field root(packet, "The experiment");
  root.allowOnly({"setup", "drawn", "weights", "rows"});
  Document document = readSetup(root["setup"]);
  if (root["rows"]) putRowsBack(document, root["rows"].count(), known);
  const bool drawn = root["drawn"].boolean();
  if (drawn && !root["weights"]) return document;
  document.weights = root["weights"].numbers();
  validate(document);
  if (drawn) redrawWeights(document);
  return document;
}

bool looksEncoded(std::span<const std::uint8_t> bytes) { return looksSealed(bytes); }

}  // namespace thetalab
