#include "data/truth_table.h"
#include "document/edits.h"
#include "model/limits.h"
#include "ui/panels/panels.h"
#include "ui/widgets/form.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

constexpr int kMostOutputs = 8;
constexpr Name kWiredGates[] = {{"and", "AND"}, {"or", "OR"},   {"nor", "NOR"},
                                {"not", "NOT"}, {"xor", "XOR"}, {"xnor", "XNOR"}};

void drawGates(Ui& ui, Flow& flow) {
  label(ui, flow.take(16, 4), "Open a gate wired by hand", ui.theme.caption);
  Rect line;
  for (int i = 0; i < std::ssize(kWiredGates); ++i) {
    const auto& [id, title] = kWiredGates[i];
    if (i % 3 == 0) line = flow.take(ui.theme.compactControl, 5);
    const Control control{concat("data.gate.", id), std::string(title),
                          concat("Opens ", title, " with weights set by hand.")};
    if (button(ui, line.column(i % 3, 3, 5), control)) ui.emit(app::OpenSource{std::string(id)});
  }
  flow.skip(6);
}

}  // namespace

void truthTableSettings(Ui& ui, Flow& flow, const GivenRows& table) {
  const int inputs = table.train.x.columns();
  const int outputs = table.train.y.columns();
  if (ui.shows("data.gate")) drawGates(ui, flow);
  const Control expression{
      "data.expression", "Targets",
      "Type a gate's name or a Boolean expression, such as x1 and not x2. For several outputs, put commas between."};
  if (ui.shows(expression.id)) {
    static Memo<std::string, Matrix> memo;
    const std::string& rule = memo.get(table.train.y, [&] { return expressionsOf(table); });
    const auto typed = textField(ui, formRow(ui, flow, expression.name), expression, rule, "Type a rule");
    if (typed && !trimmed(*typed).empty()) {
      ui.edit("Fill the targets",
              [text = *typed, inputs](Document& document) { replaceData(document, truthTableOf(text, inputs)); });
    }
  }
  const auto newInputs =
      stepperRow(ui, flow, {"data.inputs", "Inputs", "Each one doubles the rows of the truth table."}, inputs,
                 NumberRange::count(1, limits::kTruthTableInputs));
  const auto newOutputs =
      stepperRow(ui, flow, {"data.outputs", "Outputs", "A half adder, for one, has two: the sum and the carry."},
                 outputs, NumberRange::count(1, std::max(outputs, kMostOutputs)));
  if (newInputs || newOutputs) {
    changeData(ui, "Resize the table",
               resizedTruthTable(table, static_cast<int>(newInputs.value_or(inputs)),
                                 static_cast<int>(newOutputs.value_or(outputs))));
  }
}

}  // namespace thetalab::ui
