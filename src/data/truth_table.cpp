#include "data/truth_table.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "data/boolean_expression.h"

namespace thetalab {
namespace {

constexpr int kMostInputs = limits::kTruthTableInputs;

struct Gate {
  std::string_view name;
  std::string_view negates;
};

constexpr Gate kGates[] = {{"and"}, {"or"}, {"xor"}, {"nand", "and"}, {"nor", "or"}, {"xnor", "xor"}, {"not"}};

std::string gateOn(const Gate& gate, int inputs) {
  if (gate.name == "not") return "not x1";
  // On three inputs NAND is the negation of AND, which a chain of NANDs is not.
  const bool isNegation = inputs != 2 && !gate.negates.empty();
  std::string chain = "x1";
  for (int input = 2; input <= inputs; ++input)
    chain += concat(" ", isNegation ? gate.negates : gate.name, " x", input);
  return isNegation ? concat("not (", chain, ")") : chain;
}

double inputAt(int row, int input, int inputs) { return (row >> (inputs - 1 - input)) & 1; }

/// A row's number in a table with another count of inputs. Inputs that it gains are 0.
int rowAmong(int row, int inputs, int otherInputs) {
  return otherInputs >= inputs ? row << (otherInputs - inputs) : row >> (inputs - otherInputs);
}

template <class Target>
GivenRows tableOf(int inputs, int outputs, Target targetAt) {
  require(inputs >= 1 && inputs <= kMostInputs, "A truth table has from 1 to ", kMostInputs, " inputs.");
  require(outputs >= 1 && outputs <= limits::kUnits, "A truth table has from 1 to ", grouped(limits::kUnits),
          " outputs.");
  const int rows = 1 << inputs;
  std::vector<double> x;
  std::vector<double> y;
  for (int row = 0; row < rows; ++row) {
    for (int input = 0; input < inputs; ++input) x.push_back(inputAt(row, input, inputs));
    for (int output = 0; output < outputs; ++output) y.push_back(targetAt(row, output));
  }
  return {.train = {{rows, inputs, std::move(x)}, {rows, outputs, std::move(y)}}};
}

}  // namespace

bool isTruthTable(const DataSpec& spec) {
  const auto* table = std::get_if<GivenRows>(&spec);
  if (table == nullptr || table->test.rows() > 0) return false;
  const auto& [x, y] = table->train;
  const int inputs = x.columns();
  if (inputs < 1 || inputs > kMostInputs || x.rows() != 1 << inputs || y.rows() != x.rows()) return false;
  for (int row = 0; row < x.rows(); ++row) {
    for (int input = 0; input < inputs; ++input) {
      if (x.at(row, input) != inputAt(row, input, inputs)) return false;
    }
  }
  return std::ranges::all_of(y.doubles(), [](double target) { return target == 0 || target == 1; });
}

GivenRows resizedTruthTable(const GivenRows& previous, int inputs, int outputs) {
  const int keptOutputs = isTruthTable(previous) ? previous.train.y.columns() : 0;
  return tableOf(inputs, outputs, [&](int row, int output) {
    return output < keptOutputs ? previous.train.y.at(rowAmong(row, inputs, previous.train.x.columns()), output) : 0;
  });
}

GivenRows withTargetFlipped(const GivenRows& table, int row, int output) {
  const Matrix& y = table.train.y;
  require(row >= 0 && row < y.rows() && output >= 0 && output < y.columns(), "The table has no such target.");
  std::vector<double> targets = y.doubles().copy();
  targets[row * y.columns() + output] = 1 - y.at(row, output);
  GivenRows out = table;
  out.train.y = {y.rows(), y.columns(), std::move(targets)};
  return out;
}

std::string expressionsOf(const GivenRows& table) {
  const Matrix& y = table.train.y;
  const int inputs = table.train.x.columns();
  std::vector<std::string> found(y.columns());
  for (const Gate& gate : kGates) {
    const std::string text = gateOn(gate, inputs);
    const Matrix column = truthTableOf(text, inputs).train.y;
    for (int output = 0; output < y.columns(); ++output) {
      bool matches = true;
      for (int row = 0; row < y.rows(); ++row) matches = matches && y.at(row, output) == column.at(row, 0);
      if (matches) found[output] = text;
    }
  }
  return std::ranges::contains(found, "") ? "" : joined(found, ", ");
}

GivenRows truthTableOf(std::string_view expressions, int leastInputs) {
  const Gate* gate = std::ranges::find(kGates, lowercase(trimmed(expressions)), &Gate::name);
  const BooleanFunctions functions =
      parseBooleanExpressions(gate != std::end(kGates) ? gateOn(*gate, std::max(leastInputs, 2)) : expressions);
  const int inputs = std::max({functions.inputs, leastInputs, 1});
  return tableOf(inputs, static_cast<int>(functions.columns.size()), [&](int row, int output) {
    return functions.columns[output][rowAmong(row, inputs, kMostInputs)] ? 1.0 : 0.0;
  });
}

}  // namespace thetalab
