#include "model/model_json.h"

#include <algorithm>

#include "base/error.h"
#include "base/packet_writer.h"
#include "model/limits.h"

namespace thetalab {
namespace {

Json hiddenLayerToJson(const Layer& layer) {
  if (layer.kind == LayerKind::Pool) return {{"pool", layer.size}};
  if (layer.kind == LayerKind::Dropout) return {{"dropout", layer.rate}};
  Json out = {{idOf(layer.kind), layer.units}, {"activation", idOf(layer.activation)}};
  if (layer.kind == LayerKind::Conv) {
    out.update({{"size", layer.size}, {"stride", layer.stride}, {"padding", layer.padding}});
  }
  return out;
}

Layer readHiddenLayer(const Field& field) {
  if (field["dense"]) {
    field.allowOnly({"dense", "activation"});
    return Layer::dense(field["dense"].integer(1, limits::kUnits), field["activation"].choice<Activation>());
  }
  if (field["conv"]) {
    field.allowOnly({"conv", "size", "activation", "stride", "padding"});
    return Layer::conv(field["conv"].integer(1, limits::kUnits), field["size"].integer(1, limits::kFilterSize),
                       field["activation"].choice<Activation>(),
                       field["stride"] ? field["stride"].integer(1, limits::kFilterSize) : 1,
                       field["padding"] ? field["padding"].integer(0, limits::kFilterSize) : 0);
  }
  if (field["pool"]) {
    field.allowOnly({"pool"});
    return Layer::pool(field["pool"].integer(1, limits::kFilterSize));
  }
  if (!field["dropout"]) field.reject("must be a dense, conv, pool or dropout layer.");
  field.allowOnly({"dropout"});
  return Layer::dropout(field["dropout"].number(0, 1));
}

void readOutput(const Field& field, Architecture& network) {
  field.allowOnly({"units", "activation", "loss"});
  Layer& output = network.layers.back();
  if (field["units"]) output.units = field["units"].integer(1, limits::kUnits);
  if (field["activation"]) output.activation = field["activation"].choice<Activation>();
  if (field["loss"]) {
    network.loss = field["loss"].choice<Loss>();
  } else if (output.activation != Activation::Sigmoid) {  // the only activation that leaves a choice
    network.loss = output.activation == Activation::Softmax ? Loss::CrossEntropy : Loss::Squared;
  }
}

template <class T>
void readIfGiven(const Field& field, T& value) {
  if (!field) return;
  if constexpr (std::is_same_v<T, bool>) {
    value = field.boolean();
  } else if constexpr (std::is_same_v<T, int>) {
    value = field.integer();
  } else if constexpr (std::is_same_v<T, double>) {
    value = field.number();
  } else {
    value = field.choice<T>();
  }
}

}  // namespace

Json toJson(const Shape& shape) {
  return shape.isImage() ? Json::array({shape.height, shape.width, shape.channels}) : Json::array({shape.size()});
}

Json toJson(const Architecture& network) {
  Json hidden = Json::array();
  for (int i = 0; i + 1 < network.layerCount(); ++i) hidden.push_back(hiddenLayerToJson(network.layers[i]));
  const Layer& output = network.output();
  return {{"input", toJson(network.input)},
          {"layers", hidden},
          {"output", {{"units", output.units}, {"activation", idOf(output.activation)}, {"loss", idOf(network.loss)}}}};
}

Json toJson(const TrainingSettings& settings) {
  const auto& [shift, rotation, scale] = settings.augment;
  const auto& [epochs, accuracy, converged] = settings.stop;
  const auto& [scheme, low, high] = settings.start;
  return {{"optimizer", idOf(settings.optimizer)},
          {"rate", settings.rate},
          {"decay", settings.decay},
          {"batch", settings.batch},
          {"lambda", settings.lambda},
          {"l1", settings.l1},
          {"shuffle", settings.shuffle},
          {"precision", idOf(settings.precision)},
          {"start", {{"scheme", idOf(scheme)}, {"low", low}, {"high", high}}},
          {"augment", {{"shift", shift}, {"rotation", rotation}, {"scale", scale}}},
          {"stop", {{"epochs", epochs}, {"accuracy", accuracy}, {"converged", converged}}}};
}

Json layersToJson(const Weights& weights, const ParameterLayout& layout, PacketWriter& out) {
  Json layers = Json::array();
  for (const LayerLayout& layer : layout.layers) {
    if (layer.count() == 0) continue;
    const Bytes matrix = weights.slice(layer.offset, layer.weightCount()).as<std::uint8_t>();
    layers.push_back({{"W", out.add(Matrix(layer.fanIn, layer.units, Element::Double, matrix))},
                      {"b", weights.slice(layer.biasIndex(0), layer.units).copy()}});
  }
  return layers;
}

Shape readShape(const Field& field) {
  const std::vector<Field> sides = field.items();
  const auto side = [&](int i) { return sides[i].integer(1, limits::kInputs); };
  if (sides.size() == 1) return Shape::flat(side(0));
  if (sides.size() != 3) field.reject("must be [n] or [height, width, channels].");
  if (static_cast<double>(side(0)) * side(1) * side(2) > limits::kInputs) {
    field.reject(concat("is past the limit of ", grouped(limits::kInputs), " inputs."));
  }
  return {side(0), side(1), side(2)};
}

Architecture readArchitecture(const Field& field, Architecture base) {
  field.allowOnly({"input", "layers", "output"});
  if (field["input"]) base.input = readShape(field["input"]);
  if (field["layers"]) {
    std::vector<Layer> layers;
    for (const Field& layer : field["layers"].items(limits::kLayers - 1)) layers.push_back(readHiddenLayer(layer));
    layers.push_back(base.output());
    base.layers = std::move(layers);
  }
  if (field["output"]) readOutput(field["output"], base);
  layoutOf(base);
  return base;
}

TrainingSettings readTrainingSettings(const Field& field, TrainingSettings base) {
  if (!field) return base;
  field.allowOnly(
      {"optimizer", "rate", "decay", "batch", "lambda", "l1", "shuffle", "precision", "start", "augment", "stop"});
  readIfGiven(field["optimizer"], base.optimizer);
  readIfGiven(field["rate"], base.rate);
  readIfGiven(field["decay"], base.decay);
  readIfGiven(field["batch"], base.batch);
  readIfGiven(field["lambda"], base.lambda);
  readIfGiven(field["l1"], base.l1);
  readIfGiven(field["shuffle"], base.shuffle);
  readIfGiven(field["precision"], base.precision);
  if (const Field start = field["start"]) {
    start.allowOnly({"scheme", "low", "high"});
    readIfGiven(start["scheme"], base.start.scheme);
    readIfGiven(start["low"], base.start.low);
    readIfGiven(start["high"], base.start.high);
  }
  if (const Field augment = field["augment"]) {
    augment.allowOnly({"shift", "rotation", "scale"});
    readIfGiven(augment["shift"], base.augment.shift);
    readIfGiven(augment["rotation"], base.augment.rotation);
    readIfGiven(augment["scale"], base.augment.scale);
  }
  if (const Field stop = field["stop"]) {
    stop.allowOnly({"epochs", "accuracy", "converged"});
    readIfGiven(stop["epochs"], base.stop.epochs);
    readIfGiven(stop["accuracy"], base.stop.accuracy);
    readIfGiven(stop["converged"], base.stop.converged);
  }
  validate(base);
  return base;
}

Weights readLayerWeights(const Field& field, const ParameterLayout& layout) {
  const std::vector<Field> entries = field.items();
  const auto wanted = std::ranges::count_if(layout.layers, [](const LayerLayout& layer) { return layer.count() > 0; });
  if (std::ssize(entries) != wanted) {
    field.reject(concat("has ", counted(std::ssize(entries), "entry", "entries"), ", but the network has ",
                        counted(wanted, "layer"), " with parameters."));
  }
  std::vector<double> values;
  auto entry = entries.begin();
  for (const LayerLayout& layer : layout.layers) {
    if (layer.count() == 0) continue;
    entry->allowOnly({"W", "b"});
    const Matrix matrix = (*entry)["W"].matrix();
    if (matrix.rows() != layer.fanIn || matrix.columns() != layer.units) {
      (*entry)["W"].reject(concat("is ", matrix.rows(), " × ", matrix.columns(), ", but this layer needs ", layer.fanIn,
                                  " × ", layer.units, " (inputs × units)."));
    }
    const SharedArray<double> biases = (*entry)["b"].numbers();
    if (std::ssize(biases) != layer.units) {
      (*entry)["b"].reject(
          concat("has ", counted(std::ssize(biases), "number"), ", but this layer needs ", layer.units, "."));
    }
    for (const auto& part : {matrix.doubles(), biases}) values.insert(values.end(), part.begin(), part.end());
    ++entry;
  }
  return values;
}

}  // namespace thetalab
