// What the user is shown of a file before accepting it, and the choices that they send back.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/field.h"
#include "formats/import/plan/plan.h"

namespace thetalab::importing {

class Importer;

enum class FileKind : std::uint8_t { Data, Weights, Experiment };
std::span<const Name> namesOf(FileKind);

struct PreviewColumn {
  int index = 0;
  std::string name;
  std::string holds;  ///< "numbers", "3 categories", "an identifier"
  std::vector<std::string> cells;
};

struct Preview {
  std::string name;
  FileKind kind = FileKind::Data;
  Notes notes;

  int rows = 0;  ///< that have a target
  int width = 0;
  std::vector<std::pair<std::string, int>> classes;
  /// Of a wide table, the first and last few, and the targets.
  std::vector<PreviewColumn> columns;
  std::vector<int> targets;  ///< none if no plan could be made, so that the user must choose
  std::vector<int> inputs;
  bool classifies = false;
  bool scale = true;
  int testRows = 0;

  /// For images: the first few, from 0 to 1, with their labels.
  std::optional<Shape> image;
  Matrix images;
  std::vector<std::string> labels;
};

Preview previewOf(const Importer& importer);

Packet pack(const Preview& preview);
Preview unpackPreview(const Field& field);

/// As the options of `importFile`.
Packet pack(const Choices& choices);
Choices readChoices(const Field& options);

}  // namespace thetalab::importing
