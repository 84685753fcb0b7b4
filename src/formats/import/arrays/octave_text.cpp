// What Octave's `save` writes by default: for each variable, lines of "# key: value" and then its elements.
#include <algorithm>
#include <cmath>
#include <map>

#include "base/error.h"
#include "formats/import/arrays/array_files.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

constexpr std::string_view kNameKey = "# name: ";
constexpr auto kNowhere = std::string_view::npos;

std::string_view takeUntil(std::string_view& text, std::string_view ends) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const std::string_view taken = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view takeLine(std::string_view& text) { return takeUntil(text, "\r\n"); }
std::string_view takeWord(std::string_view& text) { return takeUntil(text, " \t\r\n"); }

struct Variable {
  std::map<std::string_view, std::string_view> keys;
  std::string_view body;

  explicit Variable(std::string_view text) : body(trimmed(text)) {
    while (body.starts_with('#')) {
      const std::string_view line = takeLine(body);
      const std::size_t colon = line.find(':');
      if (colon != kNowhere) keys.emplace(trimmed(line.substr(1, colon - 1)), trimmed(line.substr(colon + 1)));
      body = trimmed(body);
    }
  }
};

int extentOf(std::string_view text, const Array& array) {
  const double value = parseNumber(text).value_or(-1);
  require(value >= 0 && value < 2e9, "The size of ", quote(array.name), " is damaged.");
  return static_cast<int>(value);
}

void readNumbers(Variable& variable, Array& array) {
  if (variable.keys.contains("ndims")) {
    array.columnMajor = true;
    for (std::string_view line = takeLine(variable.body); !trimmed(line).empty() && array.rank() <= 32;) {
      array.shape.push_back(extentOf(takeWord(line), array));
    }
  } else if (variable.keys.contains("rows")) {
    array.shape = {extentOf(variable.keys["rows"], array), extentOf(variable.keys["columns"], array)};
  }
  const int count = checkedSize(array.shape, array.name);
  std::vector<double> values;
  values.reserve(std::min<std::size_t>(count, variable.body.size() / 2));
  while (std::ssize(values) < count) {
    const std::string_view word = takeWord(variable.body);
    require(!word.empty(), array.describe(), " ends after ", counted(std::ssize(values), "value"),
            ": the file is cut short.");
    const std::optional<double> value = parseNumber(word);
    if (!value && !isOneOf(word, "NA NaN Inf -Inf")) fail(quote(word), " in ", quote(array.name), " is not a number.");
    values.push_back(value.value_or(kMissing));
  }
  require(trimmed(variable.body).empty() || trimmed(variable.body).starts_with('#'), array.describe(),
          " has more values than its size says.");
  array.data = SharedArray(std::move(values)).as<std::uint8_t>();
}

}  // namespace

bool isOctaveText(const Bytes& file) {
  const std::string_view head = textOf(file).substr(0, 600);
  return head.starts_with('#') && head.find(kNameKey) != kNowhere && head.find("# type: ") != kNowhere;
}

Arrays readOctaveText(const Bytes& file) {
  const std::string_view text = textOf(file);
  Arrays found;
  std::string cellName;
  int item = 0;
  for (std::size_t at = text.find(kNameKey); at != kNowhere;) {
    const std::size_t next = text.find(kNameKey, at + 1);
    Variable variable(text.substr(at, next - at));
    at = next;
    const std::string_view name = variable.keys["name"].substr(0, 64);
    const std::string_view type = variable.keys["type"];
    Array array{.name = name == "<cell-element>" ? concat(cellName, ++item) : std::string(name), .fromMatlab = true};
    if (type == "cell") {
      cellName = array.name;
      item = 0;
    } else if (mentions(type, "struct")) {
      continue;  // its fields follow as variables of their own
    } else if (mentions(type, "matrix scalar bool") && !mentions(type, "complex sparse diagonal permutation null")) {
      readNumbers(variable, array);
      found.all.push_back(std::move(array));
    } else if (found.notes.size() < 10) {
      found.notes.push_back(unusable(array.name));
    }
  }
  return found;
}

}  // namespace thetalab::importing
