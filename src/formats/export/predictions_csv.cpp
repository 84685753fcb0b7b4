#include "base/text.h"
#include "formats/export/csv.h"
#include "formats/export/writers.h"
#include "formats/import/coding.h"
#include "nn/predictor.h"

namespace thetalab::exporting {
namespace {

/// More than this, and they are pixels or as hard to read.
constexpr int kMostInputColumns = 100;
constexpr int kRowsAtOnce = 1'024;

class PredictionTable {
 public:
  PredictionTable(const Document& document, Task task)
      : task_(task),
        inputs_(document.network.input.size()),
        scaling_(outputScaling(document)),
        predictor_(document.network, document.weights, document.training.precision) {
    const auto* rows = std::get_if<GivenRows>(&document.data);
    if (rows != nullptr) codings_ = rows->inputs;
    for (int i = 0; i < document.network.output().units; ++i) outputs_.push_back(outputName(document.data, i));
    if (task == Task::Classes) classes_ = outputs_;
    if (rows != nullptr && rows->targets.size() == 1 && !rows->targets[0].categories.empty()) {
      classes_ = rows->targets[0].categories;
      task_ = outputs_.size() == 1 ? Task::Labels : Task::Classes;
    }
    showsInputs_ =
        !document.network.input.isImage() && (codings_.empty() ? inputs_ : codings_.size()) <= kMostInputColumns;
    addHeader(document.data);
  }

  void add(const char* set, const Split& split) {
    for (int first = 0; first < split.rows(); first += kRowsAtOnce) {
      const Matrix outputs = predictor_.predict(split.x.slice(first, std::min(kRowsAtOnce, split.rows() - first)));
      for (int row = 0; row < outputs.rows(); ++row) {
        csv_.text(set);
        csv_.number(first + row + 1);
        if (showsInputs_) addInputs(split.x.row(first + row));
        addOutcome(split.y.row(first + row), outputs.row(row));
        csv_.endRow();
      }
    }
  }

  Bytes finish() { return csv_.finish(); }

 private:
  void addHeader(const DataSpec& data) {
    csv_.text("set");
    csv_.text("row");
    for (int i = 0; showsInputs_ && i < (codings_.empty() ? inputs_ : std::ssize(codings_)); ++i) {
      csv_.text(codings_.empty() ? inputName(data, i) : codings_[i].name);
    }
    if (classes_.empty()) {
      for (const std::string& name : outputs_) csv_.text("actual " + name);
    } else {
      csv_.text("actual");
      csv_.text("predicted");
    }
    for (const std::string& name : outputs_) csv_.text("output " + name);
    csv_.endRow();
  }

  void addInputs(const std::vector<double>& inputs) {
    if (codings_.empty()) {
      for (const double input : inputs) csv_.number(input);
    } else {
      for (const std::string& cell : importing::decodeRow(codings_, inputs)) csv_.text(cell);
    }
  }

  double original(const std::vector<double>& values, std::size_t i) const {
    return scaling_.mean.empty() ? values[i] : values[i] * scaling_.scale[i] + scaling_.mean[i];
  }

  void addOutcome(const std::vector<double>& targets, const std::vector<double>& outputs) {
    if (classes_.empty()) {
      // Undoing the scaling leaves noise in the last digits.
      for (std::size_t i = 0; i < targets.size(); ++i) {
        csv_.number(scaling_.mean.empty() ? targets[i] : parseNumber(significant(original(targets, i), 7)));
      }
    } else {
      csv_.text(classes_[classOf(task_, targets)]);
      csv_.text(classes_[classOf(task_, outputs)]);
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) csv_.number(original(outputs, i));
  }

  Task task_;
  int inputs_;
  bool showsInputs_ = false;
  std::vector<ColumnCoding> codings_;
  std::vector<std::string> outputs_;
  std::vector<std::string> classes_;
  Scaling scaling_;
  Predictor predictor_;
  CsvWriter csv_;
};

}  // namespace

Bytes predictionsCsv(const Document& document, const Split& train, const Split& test) {
  PredictionTable table(document, taskOf(train, test));
  table.add("training", train);
  table.add("test", test);
  return table.finish();
}

}  // namespace thetalab::exporting
