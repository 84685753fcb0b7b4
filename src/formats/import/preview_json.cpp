#include "base/packet_writer.h"
#include "formats/import/preview.h"
#include "model/model_json.h"

namespace thetalab::importing {
namespace {

constexpr double kLargestTestShare = 0.9;

std::vector<int> readIndices(const Field& field) {
  std::vector<int> indices;
  for (const Field& item : field.items()) indices.push_back(item.integer());
  return indices;
}

/// One column, or a list of them.
std::vector<ColumnName> readColumns(const Field& field) {
  std::vector<ColumnName> columns;
  for (const Field& item : field.isText() || field.isNumber() ? std::vector{field} : field.items()) {
    columns.push_back(item.isText() ? ColumnName(item.text()) : ColumnName(item.integer()));
  }
  return columns;
}

Json toJson(const std::vector<ColumnName>& columns) {
  Json list = Json::array();
  for (const ColumnName& column : columns) std::visit([&](const auto& name) { list.push_back(name); }, column);
  return list;
}

enum class Goal : std::uint8_t { Regression, Classification };

std::span<const Name> namesOf(Goal) {
  static constexpr Name kNames[] = {{"regression", "Regression"}, {"classification", "Classification"}};
  return kNames;
}

}  // namespace

std::span<const Name> namesOf(FileKind) {
  static constexpr Name kNames[] = {{"data", "Data"}, {"weights", "Weights"}, {"experiment", "Experiment"}};
  return kNames;
}

Packet pack(const Preview& preview) {
  PacketWriter out;
  Json head = {{"name", preview.name},         {"kind", idOf(preview.kind)}, {"notes", preview.notes},
               {"rows", preview.rows},         {"width", preview.width},     {"targets", preview.targets},
               {"inputs", preview.inputs},     {"scale", preview.scale},     {"classifies", preview.classifies},
               {"testRows", preview.testRows}, {"classes", Json::array()},   {"columns", Json::array()}};
  for (const auto& [label, count] : preview.classes) head["classes"].push_back({{"label", label}, {"count", count}});
  for (const auto& [index, name, holds, cells] : preview.columns) {
    head["columns"].push_back({{"index", index}, {"name", name}, {"holds", holds}, {"cells", cells}});
  }
  if (preview.image) {
    head["image"] = thetalab::toJson(*preview.image);
    head["images"] = out.add(preview.images);
    head["labels"] = preview.labels;
  }
  return out.finish(std::move(head));
}

Preview unpackPreview(const Field& field) {
  Preview preview{field["name"].text(), field["kind"].choice<FileKind>(), field["notes"].texts(),
                  field["rows"].integer(), field["width"].integer()};
  for (const Field& item : field["classes"].items())
    preview.classes.emplace_back(item["label"].text(), item["count"].integer());
  for (const Field& item : field["columns"].items()) {
    preview.columns.push_back(
        {item["index"].integer(), item["name"].text(), item["holds"].text(), item["cells"].texts()});
  }
  preview.targets = readIndices(field["targets"]);
  preview.inputs = readIndices(field["inputs"]);
  preview.classifies = field["classifies"].boolean();
  preview.scale = field["scale"].boolean();
  preview.testRows = field["testRows"].integer();
  if (field["image"]) {
    preview.image = readShape(field["image"]);
    preview.images = field["images"].matrix();
    preview.labels = field["labels"].texts();
  }
  return preview;
}

Packet pack(const Choices& choices) {
  Json head = {{"target", toJson(choices.targets)}, {"seed", choices.seed}};
  if (choices.inputs) head["inputs"] = toJson(*choices.inputs);
  if (choices.classify) head["task"] = idOf(static_cast<Goal>(*choices.classify));
  if (choices.testShare) head["test"] = *choices.testShare;
  if (choices.scale) head["scale"] = *choices.scale;
  return Packet(std::move(head));
}

Choices readChoices(const Field& options) {
  Choices choices;
  if (!options) return choices;
  options.allowOnly({"target", "inputs", "task", "test", "scale", "seed"});
  if (options["target"]) choices.targets = readColumns(options["target"]);
  if (options["inputs"]) choices.inputs = readColumns(options["inputs"]);
  if (options["task"]) choices.classify = options["task"].choice<Goal>() == Goal::Classification;
  if (options["test"]) choices.testShare = options["test"].number(0, kLargestTestShare);
  if (options["scale"]) choices.scale = options["scale"].boolean();
  if (options["seed"]) choices.seed = static_cast<std::uint32_t>(options["seed"].count(0, UINT32_MAX));
  return choices;
}

}  // namespace thetalab::importing
