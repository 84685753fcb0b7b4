// Where an experiment's examples come from. A spec is what gets saved; `buildDataset` turns it into rows.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "data/dataset.h"
#include "data/strokes.h"

namespace thetalab {

/// How one column of a user's table becomes inputs or targets.
struct ColumnCoding {
  std::string name;
  /// Empty for a number, which becomes (value − mean) / scale. Otherwise one 0-or-1 value for each category, except
  /// that a target with two categories is a single output, 1 for the second.
  std::vector<std::string> categories;
  double mean = 0;
  double scale = 1;
  double fill = 0;  ///< stands in for a missing number, in the original units

  /// How many of the network's inputs it becomes, and how many outputs if it is a target.
  int inputCount() const { return categories.empty() ? 1 : static_cast<int>(categories.size()); }
  int outputCount() const { return categories.size() == 2 ? 1 : inputCount(); }
  bool operator==(const ColumnCoding&) const = default;
};

/// Rows that the experiment carries itself: a truth table, a setup's x and y, or an imported file.
struct GivenRows {
  Split train;
  Split test;
  std::optional<Shape> image;
  /// Both empty, unless the rows were coded from a table.
  std::vector<ColumnCoding> inputs;
  std::vector<ColumnCoding> targets;
  bool operator==(const GivenRows&) const = default;
};

enum class PointPattern : std::uint8_t { Circle, Xor, Gauss, Spiral, Blobs, Rings, Pinwheel, Plane, Cones, Blank };
/// The inputs that can be derived from a point, in the order that the network takes them.
enum class Feature : std::uint8_t { X, Y, XSquared, YSquared, XTimesY, SinX, SinY };
constexpr int kFeatureCount = 7;

std::span<const Name> namesOf(PointPattern);
std::span<const Name> namesOf(Feature);

/// A point of the plane [−6, 6]², y up.
struct LabelledPoint {
  double x = 0;
  double y = 0;
  double label = 0;  ///< a class from 0, or a regression's target
  bool isTest = false;
  bool operator==(const LabelledPoint&) const = default;
};

/// Points in the plane. Two classes give one target of ±1, as in TensorFlow Playground; more give one-hot targets.
struct PointSet {
  PointPattern pattern = PointPattern::Circle;
  int classes = 2;   ///< for blobs, rings, pinwheel and blank
  double noise = 0;  ///< per cent
  double trainPercent = 50;
  std::string seed = "1";
  std::bitset<kFeatureCount> features = 0b11;
  /// Once the user has painted or erased, these are the points, and the pattern only says what kind they are.
  std::optional<SharedArray<LabelledPoint>> painted;
  /// Two classes are 0 and 1 rather than ±1. A document's edits keep this true exactly when its output is a sigmoid.
  bool zeroOneTargets = false;
  bool operator==(const PointSet&) const = default;
};

enum class DigitSource : std::uint8_t { Course, Mnist };
std::span<const Name> namesOf(DigitSource);

struct LabelledDrawing {
  Strokes strokes;
  int digit = 0;
  bool operator==(const LabelledDrawing&) const = default;
};

/// Built-in digits, upright and row by row. Output i is the digit i.
struct DigitSet {
  DigitSource source = DigitSource::Course;
  int side = 20;                          ///< 20 or 28 pixels
  int trainRows = 0;                      ///< a seeded sample of this many, or 0 for all
  std::vector<LabelledDrawing> drawings;  ///< added to the training rows
  bool operator==(const DigitSet&) const = default;
};

using DataSpec = std::variant<GivenRows, PointSet, DigitSet>;

/// What a network needs to know of its data, available before anything is downloaded.
struct DataOutline {
  Shape input;
  int outputs = 0;
  Task task = Task::Regression;
  bool operator==(const DataOutline&) const = default;
};

/// Throws, naming the cause, unless the spec is consistent and within the limits.
void validate(const DataSpec& spec);
DataOutline outlineOf(const DataSpec& spec);
/// The name of an input or output on screen: "x₁", "sin x", "Dream (island)", "7".
std::string inputName(const DataSpec& spec, int index);
std::string outputName(const DataSpec& spec, int index);

/// A file of the site that must be fetched before a data set can be built.
struct Asset {
  std::string path;       ///< such as "data/course-digits.bin"; it is stored gzipped, at path + ".gzip"
  std::string title;      ///< "the course's digits"
  std::size_t bytes = 0;  ///< once unpacked
};

std::optional<Asset> assetOf(const DataSpec& spec);
/// `asset` holds the unpacked file that `assetOf` names, if any. Throws if it is damaged.
Dataset buildDataset(const DataSpec& spec, const Bytes& asset = {});

}  // namespace thetalab
