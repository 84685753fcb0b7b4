#include "formats/import/arrays/array_weights.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "formats/import/words.h"
#include "model/limits.h"
#include "model/model_json.h"

namespace thetalab::importing {
namespace {

enum class Symbol : std::uint8_t { None, Theta, Weight, Bias };

struct WeightName {
  Symbol kind = Symbol::None;
  int layer = 1;
  bool isPyTorch = false;
};

WeightName parseName(const Array& array) {
  WeightName name;
  if (!array.texts.empty() || mentions(array.name, "grad initial")) return name;
  const std::vector<std::string> words = wordsOf(array.name);
  for (const std::string& word : words) {
    if (isOneOf(word, "theta thetas")) name.kind = Symbol::Theta;
    if (isOneOf(word, "w weight weights kernel")) name.kind = Symbol::Weight;
    if (isOneOf(word, "b bias biases")) name.kind = Symbol::Bias;
    if (isDigit(word[0]) && word.size() <= 3) name.layer = static_cast<int>(*parseNumber(word));
  }
  name.isPyTorch = array.name == "weight" || array.name.ends_with(".weight");
  return name;
}

struct LayerArrays {
  const Array* weights = nullptr;
  const Array* biases = nullptr;
};

/// `count` rows of the matrix from `first`, or of its transpose. A vector is one column either way.
Matrix rowsOf(const Array& array, bool transposed, int first = 0, int count = -1) {
  require(array.rank() <= 2, array.describe(),
          " is not a matrix. Convolutions can be imported only from the lab's own .mat files.");
  const bool isMatrix = array.rank() == 2;
  const int down = transposed ? 1 : 0;
  const int rows = count >= 0 ? count : (isMatrix ? array.shape[down] : array.size()) - first;
  const int columns = isMatrix ? array.shape[1 - down] : 1;
  const int rowStep = isMatrix ? array.stride(down) : 1;
  const int columnStep = isMatrix ? array.stride(1 - down) : 0;
  require(array.size() <= limits::kParameters, array.describe(), " is past the limit of ", grouped(limits::kParameters),
          " parameters.");
  std::vector<double> values;
  for (int row = first; row < first + rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      values.push_back(array.at(row * rowStep + column * columnStep));
      require(std::abs(values.back()) <= limits::kWeight, array.name, " holds a weight that is NaN, infinite or huge.");
    }
  }
  return {rows, columns, std::move(values)};
}

// Θ = [b | Wᵀ], except that a single unit's θ is usually a column.
OfferedLayer thetaLayer(const Array& theta) {
  const bool transposed = theta.rank() == 2 && theta.shape[1] > 1;
  require(theta.size() > 1, theta.describe(), " needs a bias and at least one weight.");
  return {rowsOf(theta, transposed, 1), rowsOf(theta, transposed, 0, 1)};
}

OfferedLayer plainLayer(const LayerArrays& layer, bool transposed) {
  const Matrix biases = rowsOf(*layer.biases, false);
  return {rowsOf(*layer.weights, transposed), {1, layer.biases->size(), Element::Double, biases.bytes()}};
}

/// Why the layers do not make a network, or nothing if they do.
std::string misfit(const OfferedWeights& weights, const std::vector<LayerArrays>& arrays) {
  for (std::size_t i = 0; i < arrays.size(); ++i) {
    const auto& [w, b] = weights.layers[i];
    if (w.columns() != b.columns()) {
      return concat(arrays[i].biases->describe(), " does not give one bias to each unit of ",
                    arrays[i].weights->describe(), ".");
    }
    if (i > 0 && w.rows() != weights.layers[i - 1].w.columns()) {
      return concat(arrays[i].weights->describe(), " does not fit the layer before it, ",
                    arrays[i - 1].weights->describe(), ".");
    }
  }
  return {};
}

bool namesActivations(const Array& array) { return array.name == "activations" && array.texts.size() == 1; }

bool describesNetwork(const Array& array) { return array.name == "network" && array.texts.size() == 1; }

/// The lab's own export of convolutions has the `network` of a setup, as JSON. Throws unless the layers fit it.
Architecture networkIn(const Array& description, const OfferedWeights& weights) {
  constexpr std::size_t kLongest = 20'000;
  const std::string& text = description.texts[0];
  require(text.size() <= kLongest && Json::accept(text), "The variable “network” does not describe a network.");
  const Packet packet(Json::parse(text));
  Architecture network = readArchitecture(Field(packet, "network"));
  std::vector<LayerLayout> wanted = layoutOf(network).layers;
  std::erase_if(wanted, [](const LayerLayout& layer) { return layer.units == 0; });
  const auto fits = [](const LayerLayout& layout, const OfferedLayer& layer) {
    return layout.fanIn == layer.w.rows() && layout.units == layer.w.columns() && layout.units == layer.b.columns();
  };
  require(std::ranges::equal(wanted, weights.layers, fits),
          "The weights do not fit the network that the file describes, ", describe(network), ".");
  return network;
}

/// From a variable such as activations = 'relu softmax', which the lab's own export has.
std::vector<Activation> activationsIn(std::span<const Array> arrays, std::size_t layers) {
  const auto found = std::ranges::find_if(arrays, namesActivations);
  if (found == arrays.end()) return {};
  const std::span<const Name> names = namesOf(Activation{});
  std::vector<Activation> activations;
  for (std::string_view rest = found->texts[0]; !rest.empty();) {
    const std::string_view id = rest.substr(0, rest.find(' '));
    rest = trimmed(rest.substr(id.size()));
    const auto name = std::ranges::find(names, id, &Name::id);
    require(name != names.end(), "The file names the activation ", quote(id), ", which the lab does not have.");
    activations.push_back(static_cast<Activation>(name - names.begin()));
  }
  require(activations.size() == layers, "The file names ", counted(std::ssize(activations), "activation"), " for ",
          layers, " layers.");
  return activations;
}

std::vector<LayerArrays> layersIn(std::span<const Array> arrays, bool asTheta, Notes& notes) {
  std::map<int, LayerArrays> byNumber;
  std::vector<std::string> unused;
  for (const Array& array : arrays) {
    const WeightName name = parseName(array);
    if (name.kind == Symbol::None || (name.kind == Symbol::Theta) != asTheta) {
      if (!namesActivations(array) && !describesNetwork(array)) unused.push_back(array.describe());
      continue;
    }
    const Array*& slot = name.kind == Symbol::Bias ? byNumber[name.layer].biases : byNumber[name.layer].weights;
    if (slot != nullptr) fail("Both ", slot->name, " and ", array.name, " seem to be layer ", name.layer, ".");
    slot = &array;
  }
  if (!unused.empty()) notes.push_back(concat("Not used: ", listed(unused), "."));
  std::vector<LayerArrays> layers;
  int expected = byNumber.contains(0) ? 0 : 1;
  for (const auto& [number, layer] : byNumber) {
    const Array& present = layer.weights != nullptr ? *layer.weights : *layer.biases;
    const auto need = [&](bool holds, std::string_view symbol, int missing) {
      require(holds, symbol, missing, " is missing: there is ", present.describe(),
              ", but a network needs all of its layers' weights. Add the file with ", symbol, missing, " next.");
    };
    need(layer.weights != nullptr, "W", number);
    need(number == expected || parseName(present).isPyTorch, asTheta ? "Theta" : "W", expected);
    need(asTheta || layer.biases != nullptr, "b", number);
    layers.push_back(layer);
    ++expected;
  }
  return layers;
}

}  // namespace

bool isNamedAsWeights(const Array& array) { return parseName(array).kind != Symbol::None; }

bool isNamedAsScaling(const Array& array) { return mentions(array.name, "mu sigma mean std scale"); }

bool belongsToNetwork(const Array& array) {
  return isNamedAsWeights(array) || isNamedAsScaling(array) || namesActivations(array) || describesNetwork(array);
}

bool holdsWeights(std::span<const Array> arrays) {
  return std::ranges::any_of(arrays, [&](const Array& array) {
    return isNamedAsWeights(array) && (lowercase(array.name) != "b" || arrays.size() == 1);
  });
}

OfferedWeights weightsOf(std::span<const Array> arrays, Notes& notes) {
  const bool asTheta =
      std::ranges::any_of(arrays, [](const Array& array) { return parseName(array).kind == Symbol::Theta; });
  const std::vector<LayerArrays> layers = layersIn(arrays, asTheta, notes);
  const auto read = [&](bool transposed) {
    OfferedWeights weights{.fromTheta = asTheta};
    for (const LayerArrays& layer : layers) {
      weights.layers.push_back(asTheta ? thetaLayer(*layer.weights) : plainLayer(layer, transposed));
    }
    return weights;
  };
  // Shapes settle which way round W is. For square ones, PyTorch and a bias stored as a column mean (units, inputs).
  const Array* bias = layers[0].biases;
  bool transposed =
      parseName(*layers[0].weights).isPyTorch || (bias != nullptr && bias->rank() == 2 && bias->shape[0] > 1);
  OfferedWeights weights = read(transposed);
  if (const auto description = std::ranges::find_if(arrays, describesNetwork); description != arrays.end()) {
    weights.network = networkIn(*description, weights);
  } else if (const std::string fault = misfit(weights, layers); !fault.empty()) {
    transposed = !transposed;
    weights = read(transposed);
    require(misfit(weights, layers).empty(), fault);
  }
  weights.activations = activationsIn(arrays, layers.size());
  if (!asTheta) notes.push_back(concat("Each W is read with a ", transposed ? "row" : "column", " for each unit."));
  return weights;
}

}  // namespace thetalab::importing
