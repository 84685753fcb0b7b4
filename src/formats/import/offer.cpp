#include "formats/import/offer.h"

#include "base/packet_writer.h"
#include "document/data_json.h"
#include "model/model_json.h"

namespace thetalab::importing {
namespace {

void addWeights(Json& head, const OfferedWeights& weights, PacketWriter& out) {
  for (const auto& [w, b] : weights.layers) head["layers"].push_back({{"W", out.add(w)}, {"b", out.add(b)}});
  head["fromTheta"] = weights.fromTheta;
  head["activations"] = Json::array();
  for (const Activation activation : weights.activations) head["activations"].push_back(idOf(activation));
  if (weights.network) head["network"] = toJson(*weights.network);
}

OfferedWeights readWeights(const Field& field) {
  OfferedWeights weights{.fromTheta = field["fromTheta"].boolean()};
  for (const Field& layer : field["layers"].items())
    weights.layers.push_back({layer["W"].matrix(), layer["b"].matrix()});
  for (const Field& item : field["activations"].items()) weights.activations.push_back(item.choice<Activation>());
  if (field["network"]) weights.network = readArchitecture(field["network"]);
  return weights;
}

}  // namespace

Packet pack(const Offer& offer) {
  PacketWriter out;
  Json head = {{"name", offer.name}};
  if (const auto* data = std::get_if<OfferedData>(&offer.content)) {
    head["data"] = toJson(DataSpec(data->rows), out);
    head["isTruthTable"] = data->isTruthTable;
    head["isCourseDigits"] = data->isCourseDigits;
    if (data->weights) addWeights(head, *data->weights, out);
  } else if (const auto* weights = std::get_if<OfferedWeights>(&offer.content)) {
    addWeights(head, *weights, out);
  } else {
    head["experiment"] = out.add(std::get<OfferedExperiment>(offer.content).encoded);
  }
  return out.finish(std::move(head));
}

Offer unpackOffer(const Field& field) {
  const std::string name = field["name"].text();
  if (field["experiment"]) return {name, OfferedExperiment{field["experiment"].bytes()}};
  if (!field["data"]) return {name, readWeights(field)};
  OfferedData data{std::get<GivenRows>(readData(field["data"])), field["isTruthTable"].boolean(),
                   field["isCourseDigits"].boolean()};
  if (field["layers"]) data.weights = readWeights(field);
  return {name, std::move(data)};
}

}  // namespace thetalab::importing
