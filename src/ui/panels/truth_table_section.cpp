#include "app/naming.h"
#include "data/truth_table.h"
#include "ui/panels/panels.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text.h"

namespace thetalab::ui {
namespace {

/// The diagram and the inspector reach any that are left out.
constexpr int kMostHiddenColumns = 64;

/// Outputs for the rows in order, and the gate's name.
constexpr Name kGateNames[] = {{"10", "NOT"},   {"0001", "AND"}, {"0111", "OR"},  {"1110", "NAND"},
                               {"1000", "NOR"}, {"0110", "XOR"}, {"1001", "XNOR"}};

struct Source {
  enum class Kind : std::uint8_t { Input, Activation, Target, Verdict };
  Kind kind;
  int layer = 0;
  int unit = 0;
};

class TruthTableView {
 public:
  TruthTableView(Ui& ui, const GivenRows& rows)
      : ui_(ui), rows_(rows), task_(ui.state.data.outline.task), layers_(app::activationsOf(ui.state, rows.train.x)) {}

  bool isRight(int row) const { return thetalab::isRight(task_, layers_.back().row(row), rows_.train.y.row(row)); }

  std::string verdict() const {
    std::string bits;
    int right = 0;
    for (int row = 0; row < rows_.train.rows(); ++row) {
      right += isRight(row) ? 1 : 0;
      for (const double output : layers_.back().row(row)) bits += output == 0.5 ? '?' : (output > 0.5 ? '1' : '0');
    }
    const auto* gate = std::ranges::find(kGateNames, bits, &Name::id);
    const bool isNamed = gate != std::end(kGateNames) && layers_.back().columns() == 1;
    return concat(isNamed ? concat("Computes ", gate->title, " · ") : "", right, " of ", rows_.train.rows(), " right");
  }

  void draw(Flow& flow) {
    Table contents{.rows = rows_.train.rows(),
                   .chosenRow = ui_.state.selection.visitor ? -1 : ui_.state.selection.row.row};
    listColumns(contents);
    contents.cell = [&](int row, int column, const Rect& cell) { return drawCell(row, sources_[column], cell); };
    contents.choose = [&](int row) { ui_.emit(app::SelectRow{{row}}); };
    table(ui_, flow, {"truth.table", "Truth table", "Click a row to send it through the diagram."}, contents);
  }

 private:
  void listColumns(Table& contents) {
    using Kind = Source::Kind;
    const app::State& state = ui_.state;
    const auto add = [&](Source source, std::string title, float width, std::string spoken = {}) {
      sources_.push_back(source);
      width = std::max(width, std::min(textWidth(title, ui_.theme.caption) + 4, 80.0F));
      contents.columns.push_back({std::move(title), width, Align::Centre, std::move(spoken)});
    };
    for (int unit = 0; unit < rows_.train.x.columns(); ++unit)
      add({Kind::Input, 0, unit}, inputName(state.document.data, unit), 20);
    const int last = static_cast<int>(layers_.size()) - 1;
    const int outputs = rows_.train.y.columns();
    int hidden = 0;
    for (int layer = 0; layer < last; ++layer) {
      for (int unit = 0; unit < layers_[layer].columns() && hidden < kMostHiddenColumns; ++unit, ++hidden) {
        add({Kind::Activation, layer, unit}, app::unitSymbol(state, layer, unit), 42,
            app::unitName(state, layer, unit));
      }
    }
    const auto numbered = [&](const char* symbol, int unit) {
      return concat(symbol, outputs > 1 ? subscript(unit + 1) : "");
    };
    for (int unit = 0; unit < outputs; ++unit)
      add({Kind::Activation, last, unit}, numbered("ŷ", unit), 52, app::unitName(state, last, unit));
    for (int unit = 0; unit < outputs; ++unit)
      add({Kind::Target, 0, unit}, outputs > 1 ? numbered("y", unit) : "target", 34, numbered("target", unit));
    add({Kind::Verdict}, "", 22, "verdict");
  }

  std::string drawCell(int row, const Source& source, const Rect& cell) {
    const Theme& theme = ui_.theme;
    if (source.kind == Source::Kind::Input) return shown(rows_.train.x.at(row, source.unit));
    if (source.kind == Source::Kind::Activation) {
      const double value = layers_[source.layer].at(row, source.unit);
      const bool isSigmoid = ui_.state.document.network.layers[source.layer].activation == Activation::Sigmoid;
      const double onScale = std::clamp(isSigmoid ? 2 * value - 1 : value, -1.0, 1.0);
      ui_.paint.fill(cell.inset(1.5F, 3),
                     theme.sign(onScale < 0 ? -1 : 1).faded(0.26F * static_cast<float>(std::abs(onScale))), 4);
      const int decimals = &layers_[source.layer] == &layers_.back() ? 3 : 2;
      return std::abs(value) < 10 ? shownFixed(value, decimals) : shown(value, 2);
    }
    if (source.kind == Source::Kind::Target) {
      std::string target = shown(rows_.train.y.at(row, source.unit));
      if (app::accessTo(ui_.state, "truth.target") != Access::Free) return target;
      const std::string which = rows_.train.y.columns() > 1 ? concat("Target ", source.unit + 1) : "Target";
      const Control control{concat("truth.target.", row + 1, ".", source.unit + 1),
                            concat(which, " of row ", row + 1, ": ", target),
                            "What the network should give for this row. Click to flip it."};
      if (button(ui_, cell.centred(30, cell.height - 4), control, {.label = target})) {
        changeData(ui_, "Flip a target", withTargetFlipped(rows_, row, source.unit));
      }
      return "";
    }
    const bool right = isRight(row);
    const bool isTie = std::ranges::contains(layers_.back().row(row), 0.5);
    drawIcon(ui_.paint, right ? Icon::Check : Icon::Close, cell.centre(),
             isTie ? theme.muted : (right ? theme.good : theme.bad), 15);
    ui_.add({.role = "text", .rect = cell.centred(2, 2), .value = right ? "right" : "wrong"});
    return "";
  }

  Ui& ui_;
  const GivenRows& rows_;
  Task task_;
  const std::vector<Matrix>& layers_;
  std::vector<Source> sources_;
};

}  // namespace

void truthTableSection(Ui& ui, Flow& flow) {
  if (!isTruthTable(ui.state.document.data)) return;
  const Control control{
      "truth", "Truth table",
      "Every combination of inputs, with each hidden unit's activation, the output ŷ, and the target. "
      "A row is right when ŷ is on the target's side of 0.5. Exactly 0.5 is read as 1."};
  section(ui, flow, control, [&](Rect beside) {
    TruthTableView view(ui, std::get<GivenRows>(ui.state.document.data));
    const std::string verdict = view.verdict();
    const bool fits = textWidth(verdict, ui.theme.caption) <= beside.width;
    label(ui, beside, fits ? verdict : replaced(verdict, "Computes ", ""), ui.theme.caption, Align::Right);
    view.draw(flow);
  });
}

}  // namespace thetalab::ui
