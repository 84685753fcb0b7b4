#include <algorithm>

#include "base/packet_writer.h"
#include "base/text.h"
#include "formats/export/markup.h"
#include "formats/export/writers.h"

namespace thetalab::exporting {
namespace {

/// Nobody reads a longer array, and Python is slow to.
constexpr int kMostNumbersWrittenOut = 1'000;
constexpr std::size_t kLineWidth = 100;

/// In the order of the enums.
constexpr Name kActivations[] = {
    {"sigmoid", "def sigmoid(z):\n    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), without overflow\n"},
    {"np.tanh", ""},
    {"relu", "def relu(z):\n    return np.maximum(z, 0)\n"},
    {"leaky_relu", "def leaky_relu(z):\n    return np.maximum(z, 0.01 * z)\n"},
    {"", ""},
    {"softmax", R"(def softmax(z):
    e = np.exp(z - z.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
)"},
};
constexpr std::string_view kFeatures[] = {"x", "y", "x * x", "y * y", "x * y", "np.sin(x)", "np.sin(y)"};

constexpr std::string_view kConv = R"(def conv(a, W, b, stride, padding):
    """a is (images, height, width, channels), and W is (size, size, channels, filters)."""
    a = np.pad(a, [(0, 0), (padding, padding), (padding, padding), (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(a, W.shape[:2], axis=(1, 2))
    return np.einsum("nyxcij,ijcf->nyxf", windows[:, ::stride, ::stride], W, optimize=True) + b
)";

constexpr std::string_view kPool = R"(def max_pool(a, size):
    windows = np.lib.stride_tricks.sliding_window_view(a, (size, size), axis=(1, 2))
    return windows[:, ::size, ::size].max(axis=(4, 5))
)";

constexpr std::string_view kUnpack = R"(def unpack(text, dtype, shape):
    return np.frombuffer(base64.b64decode(text), dtype).astype(float).reshape(shape)
)";

constexpr std::string_view kPrepareTable = R"(def prepare(rows):
    """Each row has a cell for each of COLUMNS, in the original units. None or "" is a missing one."""
    inputs = []
    for row in rows:
        if len(row) != len(COLUMNS):
            raise ValueError(f"A row needs {[column['name'] for column in COLUMNS]}, not {row}")
        values = []
        for column, cell in zip(COLUMNS, row):
            missing = cell is None or cell == "" or cell != cell
            if "categories" in column:
                if not missing and str(cell) not in column["categories"]:
                    raise ValueError(f"{column['name']} has no category {cell!r}")
                values += [str(cell) == category for category in column["categories"]]
            else:
                value = column["fill"] if missing else float(cell)
                values.append((value - column["mean"]) / column["scale"])
        inputs.append(values)
    return np.array(inputs, dtype=float)
)";

/// JSON's strings are Python's too. Users' text goes nowhere else in the script.
std::string literal(const std::string& text) { return Packet(Json(text)).text(); }

std::string listOf(const std::vector<std::string>& items) { return concat("[", joined(items, ", "), "]"); }

std::string literals(std::vector<std::string> texts) {
  for (std::string& text : texts) text = literal(text);
  return listOf(texts);
}

std::string numbers(std::span<const double> values, Precision precision) {
  std::vector<std::string> items;
  for (const double value : values) {
    const bool isFloat = precision == Precision::Single && static_cast<float>(value) == value;
    items.push_back(isFloat ? significant(value, 9) : shortest(value));
  }
  return listOf(items);
}

std::string packed(std::span<const double> values, const std::string& shape) {
  const std::vector<float> floats(values.begin(), values.end());
  const bool fitFloats = std::ranges::equal(floats, values);
  const auto bytes = fitFloats ? std::as_bytes(std::span(floats)) : std::as_bytes(values);
  const std::string text = toBase64({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  std::string out = "unpack(\"\"\"\n";
  for (std::size_t at = 0; at < text.size(); at += kLineWidth) out += text.substr(at, kLineWidth) + "\n";
  return out + concat(R"(""", ")", fitFloats ? "<f4" : "<f8", "\", (", shape, "))");
}

std::string weightsOf(const Document& document, const ParameterLayout& layout) {
  const Precision precision = document.training.precision;
  std::string out = "# The weights. W has a row for each input and a column for each unit.\n";
  int number = 0;
  for (std::size_t i = 0; i < layout.layers.size(); ++i) {
    const LayerLayout& layer = layout.layers[i];
    if (layer.count() == 0) continue;
    const int size = document.network.layers[i].size;
    const bool isConv = document.network.layers[i].kind == LayerKind::Conv;
    const std::string shape = isConv ? concat(size, ", ", size, ", ", layer.input.channels, ", ", layer.units)
                                     : concat(layer.fanIn, ", ", layer.units);
    const auto weights = document.weights.span().subspan(layer.offset, layer.count());
    out += concat("W", ++number, " = ");
    if (layer.weightCount() > kMostNumbersWrittenOut) {
      out += packed(weights.first(layer.weightCount()), shape);
    } else {
      out += "np.array([\n";
      for (int from = 0; from < layer.fanIn; ++from) {
        out += concat("    ", numbers(weights.subspan(from * layer.units, layer.units), precision), ",\n");
      }
      out += isConv ? concat("]).reshape(", shape, ")") : "])";
    }
    out += concat("\nb", number, " = np.array(", numbers(weights.last(layer.units), precision), ")\n");
  }
  return out;
}

std::string predictOf(const Architecture& network, const ParameterLayout& layout) {
  std::string out = concat("def predict(x):\n    \"\"\"Rows of ", counted(network.input.size(), "input"),
                           ", as the network takes them, to rows of ", counted(network.output().units, "output"),
                           ".\"\"\"\n    a = np.atleast_2d(np.asarray(x, dtype=float))\n");
  bool isImage = false;
  int number = 0;
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    const Shape& input = layout.layers[i].input;
    if (layer.kind == LayerKind::Dropout) {
      out += "    # Dropout acts only in training.\n";
      continue;
    }
    if (const bool takesImage = layer.kind != LayerKind::Dense; std::exchange(isImage, takesImage) != takesImage) {
      const std::string shape =
          takesImage ? concat(input.height, ", ", input.width, ", ", input.channels) : concat(input.size());
      out += concat("    a = a.reshape(len(a), ", shape, ")\n");
    }
    if (layer.kind == LayerKind::Pool) {
      out += concat("    a = max_pool(a, ", layer.size, ")\n");
      continue;
    }
    ++number;
    const std::string z =
        layer.kind == LayerKind::Dense
            ? concat("a @ W", number, " + b", number)
            : concat("conv(a, W", number, ", b", number, ", stride=", layer.stride, ", padding=", layer.padding, ")");
    const std::string_view function = kActivations[static_cast<int>(layer.activation)].id;
    out += concat("    a = ", function.empty() ? z : concat(function, "(", z, ")"), "\n");
  }
  return out + "    return a\n";
}

std::string prepareOf(const DataSpec& data) {
  const auto* rows = std::get_if<GivenRows>(&data);
  if (rows != nullptr && !rows->inputs.empty()) return std::string(kPrepareTable);
  const auto function = [](std::string_view about, std::string_view body) {
    return concat("def prepare(rows):\n    \"\"\"", about, "\"\"\"\n    ", body, "\n");
  };
  if (const auto* points = std::get_if<PointSet>(&data)) {
    std::vector<std::string> features;
    for (int i = 0; i < kFeatureCount; ++i) {
      if (points->features[i]) features.emplace_back(kFeatures[i]);
    }
    return function(
        "Each row is a point (x, y), from which the inputs are derived.",
        concat("x, y = np.asarray(rows, dtype=float).T\n    return np.column_stack(", listOf(features), ")"));
  }
  if (rows == nullptr || rows->train.x.element() == Element::Pixel) {
    return function("Each row is an upright image, line by line, with pixels from 0 (blank) to 255.",
                    "return np.asarray(rows, dtype=float).reshape(len(rows), -1) / 255");
  }
  return function("These data were not scaled.", "return np.asarray(rows, dtype=float)");
}

std::string columnsOf(const std::vector<ColumnCoding>& codings) {
  std::string out = "COLUMNS = [\n";
  for (const auto& [name, categories, mean, scale, fill] : codings) {
    out += concat("    {\"name\": ", literal(name), ", ",
                  categories.empty() ? concat("\"mean\": ", mean, ", \"scale\": ", scale, ", \"fill\": ", fill)
                                     : concat("\"categories\": ", literals(categories)),
                  "},\n");
  }
  return out + "]\n";
}

std::vector<std::string> helpersOf(const Architecture& network, const ParameterLayout& layout) {
  std::vector<std::string> helpers;
  const auto add = [&](std::string_view helper) {
    if (!helper.empty() && !std::ranges::contains(helpers, helper)) helpers.emplace_back(helper);
  };
  for (int i = 0; i < network.layerCount(); ++i) {
    const Layer& layer = network.layers[i];
    if (layer.kind == LayerKind::Conv) add(kConv);
    if (layer.kind == LayerKind::Pool) add(kPool);
    if (layer.hasParameters()) add(kActivations[static_cast<int>(layer.activation)].title);
    if (layout.layers[i].weightCount() > kMostNumbersWrittenOut) add(kUnpack);
  }
  return helpers;
}

}  // namespace

Bytes numpyScript(const Document& document) {
  const Architecture& network = document.network;
  const ParameterLayout layout = layoutOf(network);
  const std::vector<std::string> helpers = helpersOf(network, layout);
  const Scaling targets = outputScaling(document);
  const auto differsFrom = [](double plain) { return [plain](double value) { return value != plain; }; };
  const bool isScaled =
      std::ranges::any_of(targets.mean, differsFrom(0)) || std::ranges::any_of(targets.scale, differsFrom(1));
  std::vector<std::string> outputs(network.output().units);
  for (int i = 0; i < std::ssize(outputs); ++i) outputs[i] = outputName(document.data, i);

  std::vector<std::string> parts{
      concat("\"\"\"A network from ThetaLab. Call predict, or predict_original for rows in their own units.\"\"\"\n\n",
             std::ranges::contains(helpers, kUnpack) ? "import base64\n\n" : "",
             "import numpy as np\n\nTITLE = ", literal(document.title), "\nOUTPUTS = ", literals(outputs), "\n"),
      predictOf(network, layout),
      concat("def predict_original(rows):\n    return predict(prepare(rows))",
             isScaled ? concat(" * ", numbers(targets.scale, Precision::Double), " + ",
                               numbers(targets.mean, Precision::Double))
                      : "",
             "\n"),
      prepareOf(document.data)};
  parts.insert(parts.end(), helpers.begin(), helpers.end());
  if (const auto* rows = std::get_if<GivenRows>(&document.data); rows != nullptr && !rows->inputs.empty()) {
    parts.push_back(columnsOf(rows->inputs));
  }
  parts.push_back(weightsOf(document, layout));
  return bytesOf(joined(parts, "\n\n"));
}

}  // namespace thetalab::exporting
