#include "document/data_json.h"

#include <algorithm>

#include "base/error.h"
#include "base/packet_writer.h"
#include "data/digit_set.h"
#include "data/point_set.h"
#include "data/stroke_raster.h"
#include "model/limits.h"
#include "model/model_json.h"

namespace thetalab {
namespace {

/// A painted point is x, y, label, and 1 for a test point.
constexpr int kPointColumns = 4;
/// A drawing's strokes lie within this many sides of the pad.
constexpr double kFarthestInk = 1e6;

Json toJson(const std::vector<ColumnCoding>& codings) {
  Json out = Json::array();
  for (const auto& [name, categories, mean, scale, fill] : codings) {
    out.push_back({{"name", name}, {"categories", categories}, {"mean", mean}, {"scale", scale}, {"fill", fill}});
  }
  return out;
}

Json kindToJson(const GivenRows& rows, PacketWriter& out) {
  Json json = {{"x", out.add(rows.train.x)}, {"y", out.add(rows.train.y)}};
  if (rows.test.rows() > 0) json["test"] = {{"x", out.add(rows.test.x)}, {"y", out.add(rows.test.y)}};
  if (rows.image) json["image"] = toJson(*rows.image);
  if (!rows.inputs.empty()) json["inputs"] = toJson(rows.inputs);
  if (!rows.targets.empty()) json["targets"] = toJson(rows.targets);
  return json;
}

Json kindToJson(const PointSet& set, PacketWriter& out) {
  Json features = Json::array();
  for (int i = 0; i < kFeatureCount; ++i) {
    if (set.features[i]) features.push_back(idOf(static_cast<Feature>(i)));
  }
  Json json = {{"builtin", idOf(set.pattern)},     {"classes", set.classes}, {"noise", set.noise},
               {"trainPercent", set.trainPercent}, {"seed", set.seed},       {"features", features}};
  if (!set.painted) return json;
  std::vector<double> cells;
  for (const auto& [x, y, label, isTest] : *set.painted) cells.insert(cells.end(), {x, y, label, isTest ? 1.0 : 0.0});
  json["points"] = out.add(Matrix(static_cast<int>(set.painted->size()), kPointColumns, std::move(cells)));
  return json;
}

Json kindToJson(const DigitSet& set, PacketWriter& out) {
  Json drawings = Json::array();
  for (const LabelledDrawing& drawing : set.drawings) {
    Json strokes = Json::array();
    for (const Stroke& stroke : drawing.strokes) {
      std::vector<float> cells;
      for (const auto [x, y] : stroke) cells.insert(cells.end(), {x, y});
      strokes.push_back(out.add(Matrix(static_cast<int>(stroke.size()), 2, std::move(cells))));
    }
    drawings.push_back({{"digit", drawing.digit}, {"strokes", strokes}});
  }
  return {{"builtin", idOf(set.source)}, {"side", set.side}, {"trainRows", set.trainRows}, {"drawings", drawings}};
}

/// Rows of numbers, or a plain list as one column.
Matrix readRows(const Field& field) {
  const Packet value = field.packet();
  if (!value.head().is_array() || value.head().empty() || !value.head()[0].is_number()) return field.matrix();
  const SharedArray<double> column = field.numbers();
  return {static_cast<int>(column.size()), 1, Element::Double, column.as<std::uint8_t>()};
}

std::vector<ColumnCoding> readCodings(const Field& field) {
  std::vector<ColumnCoding> codings;
  for (const Field& item : field.items(limits::kInputs)) {
    if (item.isText()) {
      codings.push_back({item.text()});
      continue;
    }
    item.allowOnly({"name", "categories", "mean", "scale", "fill"});
    const auto number = [&](std::string_view key, double otherwise) {
      return item[key] ? item[key].number() : otherwise;
    };
    codings.push_back({item["name"].text(),
                       item["categories"] ? item["categories"].texts() : std::vector<std::string>(), number("mean", 0),
                       number("scale", 1), number("fill", 0)});
  }
  return codings;
}

GivenRows readGivenRows(const Field& field, GivenRows rows) {
  field.allowOnly({"x", "y", "test", "image", "inputs", "targets"});
  // New inputs with new targets are new data, of which the old test rows and column names say nothing.
  if (field["x"] && field["y"]) rows = {};
  const bool isNew = rows.train.rows() == 0;
  if (isNew || field["x"]) rows.train.x = readRows(field["x"]);
  if (isNew || field["y"]) rows.train.y = readRows(field["y"]);
  if (const Field test = field["test"]) {
    test.allowOnly({"x", "y"});
    rows.test = {readRows(test["x"]), readRows(test["y"])};
  }
  if (field["image"]) rows.image = readShape(field["image"]);
  if (field["inputs"]) rows.inputs = readCodings(field["inputs"]);
  if (field["targets"]) rows.targets = readCodings(field["targets"]);
  return rows;
}

std::vector<LabelledPoint> readPoints(const Field& field) {
  const Matrix cells = field.matrix();
  if (cells.rows() > limits::kPoints)
    field.reject(concat("is past the limit of ", grouped(limits::kPoints), " points."));
  if (cells.rows() > 0 && cells.columns() != kPointColumns && cells.columns() != kPointColumns - 1) {
    field.reject("must list [x, y, label] for each point, followed by 1 for a test point and 0 for the others.");
  }
  std::vector<LabelledPoint> points(cells.rows());
  for (int i = 0; i < cells.rows(); ++i) {
    points[i] = {cells.at(i, 0), cells.at(i, 1), cells.at(i, 2),
                 cells.columns() == kPointColumns && cells.at(i, 3) != 0};
  }
  return points;
}

PointSet readPointSet(const Field& field, PointSet set) {
  field.allowOnly({"builtin", "classes", "noise", "trainPercent", "seed", "features", "points"});
  if (field["builtin"]) {
    set.pattern = field["builtin"].choice<PointPattern>();
    set.painted.reset();
  }
  if (field["classes"]) set.classes = field["classes"].integer(2, limits::kPointClasses);
  if (field["noise"]) set.noise = field["noise"].number(0, 100);
  if (field["trainPercent"]) set = withTrainPercent(set, field["trainPercent"].number(1, 100));
  if (const Field seed = field["seed"]) set.seed = seed.isNumber() ? shortest(seed.number()) : seed.text();
  if (field["features"]) {
    set.features.reset();
    for (const Field& feature : field["features"].items())
      set.features.set(static_cast<int>(feature.choice<Feature>()));
  }
  if (field["points"]) set.painted = readPoints(field["points"]);
  return set;
}

Stroke readStroke(const Field& field) {
  const Matrix cells = field.matrix();
  if (cells.rows() > 0 && cells.columns() != 2) field.reject("must list [x, y] for each point.");
  Stroke stroke(cells.rows());
  for (int i = 0; i < cells.rows(); ++i) {
    if (std::max(std::abs(cells.at(i, 0)), std::abs(cells.at(i, 1))) > kFarthestInk)
      field.reject("lies far off the pad.");
    stroke[i] = {static_cast<float>(cells.at(i, 0)), static_cast<float>(cells.at(i, 1))};
  }
  return stroke;
}

DigitSet readDigitSet(const Field& field, DigitSet set) {
  field.allowOnly({"builtin", "side", "trainRows", "drawings"});
  if (field["builtin"] && field["builtin"].choice<DigitSource>() != set.source) {
    const auto source = field["builtin"].choice<DigitSource>();
    set = {source, source == DigitSource::Course ? kCourseSide : kMnistSide, 0, std::move(set.drawings)};
  }
  if (field["side"]) set.side = field["side"].integer();
  if (field["trainRows"]) set.trainRows = field["trainRows"].integer();
  if (!field["drawings"]) return set;
  set.drawings.clear();
  for (const Field& drawing : field["drawings"].items(limits::kDrawings)) {
    drawing.allowOnly({"digit", "strokes"});
    set.drawings.push_back({readStrokes(drawing["strokes"]), drawing["digit"].integer(0, kDigitCount - 1)});
  }
  return set;
}

template <class Kind>
Kind ofKind(const DataSpec& base) {
  return std::holds_alternative<Kind>(base) ? std::get<Kind>(base) : Kind();
}

DataSpec readBuiltin(const Field& field, const DataSpec& base) {
  const std::string id = field["builtin"].text();
  std::vector<std::string> ids;
  for (const Name& name : namesOf(DigitSource())) {
    if (ids.emplace_back(name.id) == id) return readDigitSet(field, ofKind<DigitSet>(base));
  }
  for (const Name& name : namesOf(PointPattern())) {
    if (ids.emplace_back(name.id) == id) return readPointSet(field, ofKind<PointSet>(base));
  }
  field["builtin"].reject(concat("names no built-in data. Choose from ", joined(ids, ", "), "."));
}

DataSpec readAnyKind(const Field& field, const DataSpec& base) {
  if (field["builtin"]) return readBuiltin(field, base);
  if (field["x"] || field["y"] || std::holds_alternative<GivenRows>(base)) {
    return readGivenRows(field, ofKind<GivenRows>(base));
  }
  if (std::holds_alternative<PointSet>(base)) return readPointSet(field, std::get<PointSet>(base));
  return readDigitSet(field, std::get<DigitSet>(base));
}

}  // namespace

Json toJson(const DataSpec& data, PacketWriter& out) {
  return std::visit([&](const auto& kind) { return kindToJson(kind, out); }, data);
}

DataSpec readData(const Field& field, const DataSpec& base) {
  DataSpec data = readAnyKind(field, base);
  validate(data);
  return data;
}

Strokes readStrokes(const Field& field) {
  Strokes strokes;
  for (const Field& stroke : field.items()) strokes.push_back(readStroke(stroke));
  return strokes;
}

}  // namespace thetalab
