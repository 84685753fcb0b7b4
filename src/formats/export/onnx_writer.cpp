// ONNX's protocol buffers, written directly. The numbers of the fields are those of onnx.proto.
#include "base/packet_writer.h"
#include "base/text.h"
#include "formats/export/markup.h"
#include "formats/export/writers.h"

namespace thetalab::exporting {
namespace {

using Integers = std::vector<std::int64_t>;

constexpr int kIrVersion = 7;
constexpr int kOperatorSet = 13;
constexpr int kFloat = 1;
constexpr int kInt64 = 7;
/// In the order of the enum. LeakyRelu's default slope is ours, 0.01.
constexpr const char* kActivations[] = {"Sigmoid", "Tanh", "Relu", "LeakyRelu", "Identity", "Softmax"};

std::string varint(std::uint64_t value) {
  std::string out;
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  return out + static_cast<char>(value);
}

std::string number(int field, std::int64_t value) { return varint(field << 3) + varint(value); }

/// Text, bytes or a message.
std::string part(int field, std::string_view bytes) {
  return concat(varint(field << 3 | 2), varint(bytes.size()), bytes);
}

std::string numbers(int field, const Integers& values) {
  std::string out;
  for (const std::int64_t value : values) out += number(field, value);
  return out;
}

/// A node's attribute of type INTS.
std::string attribute(std::string_view name, const Integers& values) {
  return part(5, part(1, name) + numbers(8, values) + number(20, 7));
}

/// The name and type of a float matrix with any number of rows.
std::string rowsOf(std::string_view name, int columns) {
  const std::string shape = part(1, part(2, "rows")) + part(1, number(1, columns));
  return part(1, name) + part(2, part(1, number(1, kFloat) + part(2, shape)));
}

/// A chain of nodes, each of which takes the output of the one before.
class Graph {
 public:
  template <class T>
  std::string constant(const std::string& name, const Integers& shape, const std::vector<T>& values) {
    const std::string_view raw(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    out_ += part(
        5, numbers(1, shape) + number(2, std::is_same_v<T, float> ? kFloat : kInt64) + part(8, name) + part(9, raw));
    return name;
  }

  void apply(const char* operation, const std::vector<std::string>& constants = {}, const std::string& attributes = {},
             const std::string& result = {}) {
    std::string node = part(1, last_);
    for (const std::string& name : constants) node += part(1, name);
    ++count_;
    last_ = result.empty() ? concat(operation, "_", count_) : result;
    out_ += part(1, node + part(2, last_) + part(4, operation) + attributes);
  }

  void reshape(const Integers& shape) {
    apply("Reshape", {constant(concat("shape_", count_), {std::ssize(shape)}, shape)});
  }

  const std::string& bytes() const { return out_; }

 private:
  std::string out_;
  std::string last_ = "input";
  int count_ = 0;
};

/// Our W is (row, column, channel) × filter. ONNX wants (filter, channel, row, column).
std::vector<float> filtersOf(const Weights& weights, const LayerLayout& layer) {
  const int channels = layer.input.channels;
  std::vector<float> filters;
  for (int unit = 0; unit < layer.units; ++unit) {
    for (int channel = 0; channel < channels; ++channel) {
      for (int from = channel; from < layer.fanIn; from += channels) {
        filters.push_back(static_cast<float>(weights[layer.weightIndex(from, unit)]));
      }
    }
  }
  return filters;
}

void addWeighted(Graph& graph, const Layer& layer, const LayerLayout& place, const Weights& weights, int number) {
  const double* first = weights.data() + place.offset;
  const double* biases = first + place.weightCount();
  const std::string b =
      graph.constant(concat("b", number), {place.units}, std::vector<float>(biases, biases + place.units));
  const std::string name = concat("W", number);
  if (layer.kind == LayerKind::Dense) {
    return graph.apply("Gemm",
                       {graph.constant(name, {place.fanIn, place.units}, std::vector<float>(first, biases)), b});
  }
  const Integers shape{place.units, place.input.channels, layer.size, layer.size};
  graph.apply("Conv", {graph.constant(name, shape, filtersOf(weights, place)), b},
              attribute("kernel_shape", Integers(2, layer.size)) + attribute("strides", Integers(2, layer.stride)) +
                  attribute("pads", Integers(4, layer.padding)));
}

std::string graphOf(const Document& document) {
  const Architecture& network = document.network;
  const ParameterLayout layout = layoutOf(network);
  Graph graph;
  bool isImage = false;
  int weighted = 0;
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    const Shape& input = layout.layers[i].input;
    if (layer.kind == LayerKind::Dropout) continue;
    const bool takesImage = layer.kind != LayerKind::Dense;
    // Our images have their channels last, and ONNX's have them first.
    if (takesImage && !isImage) {
      graph.reshape({-1, input.height, input.width, input.channels});
      graph.apply("Transpose", {}, attribute("perm", {0, 3, 1, 2}));
    } else if (isImage && !takesImage) {
      graph.apply("Transpose", {}, attribute("perm", {0, 2, 3, 1}));
      graph.reshape({-1, input.size()});
    }
    isImage = takesImage;
    if (layer.kind == LayerKind::Pool) {
      const Integers window(2, layer.size);
      graph.apply("MaxPool", {}, attribute("kernel_shape", window) + attribute("strides", window));
      continue;
    }
    addWeighted(graph, layer, layout.layers[i], document.weights, ++weighted);
    graph.apply(kActivations[static_cast<int>(layer.activation)], {}, {},
                i + 1 == network.layerCount() ? "output" : "");
  }
  return graph.bytes() + part(2, "network") + part(11, rowsOf("input", network.input.size())) +
         part(12, rowsOf("output", network.output().units));
}

std::string metadata(const std::string& key, Json value) {
  return part(14, part(1, key) + part(2, Packet(std::move(value)).text()));
}

std::string metadataOf(const Document& document, const std::string& side, const Scaling& scaling,
                       std::string (*nameOf)(const DataSpec&, int), int count) {
  std::vector<std::string> names(count);
  for (int i = 0; i < count; ++i) names[i] = nameOf(document.data, i);
  std::string out = count > 0 ? metadata(side + "_names", names) : "";
  if (scaling.mean.empty()) return out;
  return out + metadata(side + "_mean", scaling.mean) + metadata(side + "_scale", scaling.scale);
}

}  // namespace

Bytes onnxModel(const Document& document) {
  constexpr int kMostNames = 5'000;
  const Architecture& network = document.network;
  const int named = network.input.isImage() || network.input.size() > kMostNames ? 0 : network.input.size();
  return bytesOf(number(1, kIrVersion) + part(2, "ThetaLab") + part(7, graphOf(document)) +
                 part(8, number(2, kOperatorSet)) +
                 metadataOf(document, "input", inputScaling(document), inputName, named) +
                 metadataOf(document, "output", outputScaling(document), outputName, network.output().units));
}

}  // namespace thetalab::exporting
