// Level 5 of MATLAB's MAT-file format, without compression.
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "data/digit_set.h"
#include "formats/export/markup.h"
#include "formats/export/writers.h"
#include "model/model_json.h"

namespace thetalab::exporting {
namespace {

enum class Type : std::uint32_t { Int8 = 1, UInt16 = 4, Int32 = 5, UInt32 = 6, Double = 9, Matrix = 14 };
enum class Class : std::uint32_t { Char = 4, Double = 6 };

/// A type, a length, and the values padded to eight bytes.
template <class Values>
std::string element(Type type, const Values& values) {
  const auto bytes = std::as_bytes(std::span(values));
  const std::uint32_t tag[] = {static_cast<std::uint32_t>(type), static_cast<std::uint32_t>(bytes.size())};
  std::string out(reinterpret_cast<const char*>(tag), sizeof tag);
  out.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  out.resize((out.size() + 7) / 8 * 8);
  return out;
}

std::string variable(const std::string& name, Class kind, int rows, int columns, const std::string& cells) {
  const std::uint32_t flags[] = {static_cast<std::uint32_t>(kind), 0};
  const std::int32_t shape[] = {rows, columns};
  return element(Type::Matrix,
                 element(Type::UInt32, flags) + element(Type::Int32, shape) + element(Type::Int8, name) + cells);
}

/// The values run down each column in turn.
std::string matrix(const std::string& name, int rows, const std::vector<double>& values) {
  return variable(name, Class::Double, rows, static_cast<int>(values.size()) / rows, element(Type::Double, values));
}

std::string words(const std::string& name, const std::string& ascii) {
  const std::vector<std::uint16_t> letters(ascii.begin(), ascii.end());
  return variable(name, Class::Char, 1, static_cast<int>(letters.size()), element(Type::UInt16, letters));
}

/// Θ = [b | Wᵀ]. The course takes pixels column by column, and has the digit 0 as its last output.
std::vector<double> thetaOf(const Weights& weights, const LayerLayout& layer, bool byColumn, bool zeroLast) {
  std::vector<double> theta;
  for (int column = -1; column < layer.fanIn; ++column) {
    const int from = byColumn ? column % kCourseSide * kCourseSide + column / kCourseSide : column;
    for (int row = 0; row < layer.units; ++row) {
      const int unit = zeroLast ? (row + 1) % kDigitCount : row;
      theta.push_back(weights[column < 0 ? layer.biasIndex(unit) : layer.weightIndex(from, unit)]);
    }
  }
  return theta;
}

bool readsCourseDigits(const Document& document) {
  return outlineOf(document.data).input == Shape{kCourseSide, kCourseSide, 1} &&
         document.network.output().units == kDigitCount &&
         std::ranges::none_of(document.network.layers, &Layer::hasWindow);
}

}  // namespace

Bytes matFile(const Document& document) {
  std::string out = "MATLAB 5.0 MAT-file, written by ThetaLab";
  out.resize(116, ' ');
  out.resize(124);
  out.append("\0\1IM", 4);  // the version, and the mark of little-endian numbers

  const Architecture& network = document.network;
  const ParameterLayout layout = layoutOf(network);
  const bool isCourse = readsCourseDigits(document);
  std::vector<std::string> activations;
  for (int i = 0; i < network.layerCount(); ++i) {
    if (!network.layers[i].hasParameters()) continue;
    const LayerLayout& layer = layout.layers[i];
    const std::vector<double> theta =
        thetaOf(document.weights, layer, isCourse && activations.empty(), isCourse && i + 1 == network.layerCount());
    activations.emplace_back(idOf(network.layers[i].activation));
    out += matrix(concat("Theta", activations.size()), layer.units, theta);
  }
  out += words("activations", joined(activations, " "));
  // The shapes of the matrices say nothing of windows, strides or pooling.
  if (std::ranges::any_of(network.layers, &Layer::hasWindow)) out += words("network", toJson(network).dump());
  for (const auto& [suffix, scaling] :
       {std::pair("", inputScaling(document)), std::pair("_y", outputScaling(document))}) {
    if (!scaling.mean.empty())
      out += matrix(concat("mu", suffix), 1, scaling.mean) + matrix(concat("sigma", suffix), 1, scaling.scale);
  }
  return bytesOf(std::move(out));
}

}  // namespace thetalab::exporting
