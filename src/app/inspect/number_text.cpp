#include "app/inspect/number_text.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"

namespace thetalab::app {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kMostQuoted = 24;

bool isLetter(char letter) {
  return (letter & 0x80) != 0 || letter == '_' || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

double lastPlaceOf(std::string_view number) {
  const std::size_t exponent = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = number.find('.');
  const double power = exponent < number.size() ? parseNumber(number.substr(exponent + 1)).value_or(0) : 0;
  return std::pow(10.0, power - (point == kNone ? 0 : static_cast<double>(exponent - point - 1)));
}

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  TypedRows read() {
    while (!rest_.empty()) {
      const char next = rest_[0];
      if (rest_.starts_with("...")) {
        readDots();
      } else if (isLetter(next)) {
        readWord();
      } else if (next == '#' || next == '%') {
        takeUntil("\n");
      } else if (std::string_view(" \t\r\n,;[](){}=:\"<>|").find(next) != kNone) {
        readMark(next);
      } else {
        readNumber();
      }
    }
    return arrange();
  }

 private:
  /// What comes before a number, from the weakest. Octave prints a wide matrix as several pages of columns.
  enum class Gap : std::uint8_t { Cell, Semicolon, Row, Page };
  struct Item {
    TypedNumber number;
    Gap gap;
  };

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view takeUntil(const char* marks) { return take(rest_.find_first_of(marks)); }
  void widen(Gap gap) { gap_ = std::max(gap_, gap); }

  void readMark(char mark) {
    take(1);
    if (mark == '[') deepest_ = std::max(deepest_, ++depth_);
    if (mark == ']' && --depth_ <= 1) widen(Gap::Row);
    if (mark == ';' && depth_ > 0) hasSemicolonRows_ = true;
    if (mark == ';') widen(depth_ > 0 ? Gap::Row : Gap::Semicolon);
    if (mark == '\n' && depth_ < 2) widen(Gap::Row);  // NumPy wraps a long row within its own brackets
  }

  /// After a number and at the end of a line, they are Octave's way to go on with the row.
  void readDots() {
    take(3);
    const bool goesOn = trimmed(takeUntil("\n")).empty() && gap_ == Gap::Cell && depth_ < 2 && !rest_.empty();
    require(
        goesOn,
        "This print is abbreviated with “...”, so numbers are missing. In NumPy, print(W.tolist()) gives them all.");
    take(1);
  }

  void readWord() {
    const std::string word = lowercase(takeUntil(" \t\r\n,;[](){}=:\"<>|"));
    require(word != "nan" && word != "inf" && word != "na" && word != "infinity", "“", word,
            "” is not a finite number.");
    if (word == "column" || word == "columns") {
      takeUntil("\n");
      widen(Gap::Page);
    } else if (word == "dtype" || word == "shape" || word == "device" || word == "grad_fn") {
      takeUntil(")\n");
    } else if (const std::size_t close = rest_.substr(0, 12).find_first_of(")]");
               close != kNone && (rest_[0] == '(' || rest_[0] == '[') &&
               trimmed(rest_.substr(close + 1, 4)).starts_with('=')) {
      take(close + 1);  // the indices in "z(2) = 0.4"
    }
  }

  void readNumber() {
    const std::string_view word = takeUntil(" \t\r\n,;[](){}\"|");
    const bool isScale = items_.empty() && (word.ends_with('*') || trimmed(rest_.substr(0, 4)).starts_with('*'));
    const std::optional<double> value = parseNumber(word.substr(0, word.size() - (isScale && word.ends_with('*'))));
    const bool canQuote = word.size() <= kMostQuoted;
    require(value && std::isfinite(*value * scale_), canQuote ? concat("“", word, "”") : "Some of this",
            " is not a number.");
    if (isScale) {
      scale_ = *value;
      if (!word.ends_with('*')) take(rest_.find('*') + 1);
      return;
    }
    const double scaled = scale_ == 1 ? *value : parseNumber(significant(*value * scale_, 15)).value_or(0);
    items_.push_back({{scaled, lastPlaceOf(word) * std::abs(scale_)}, std::exchange(gap_, Gap::Cell)});
  }

  TypedRows arrange() const {
    // Where nothing else parts the cells, semicolons do.
    const bool hasCells = std::ranges::contains(items_, Gap::Cell, &Item::gap);
    TypedRows typed{.mayBeWrapped = deepest_ == 1 && !hasSemicolonRows_};
    std::size_t row = 0;
    for (const auto& [number, gap] : items_) {
      if (gap == Gap::Row || (gap == Gap::Semicolon && hasCells)) ++row;
      if (gap == Gap::Page) row = 0;
      if (row == typed.rows.size()) typed.rows.emplace_back();
      typed.rows[row].push_back(number);
    }
    return typed;
  }

  std::string_view rest_;
  std::vector<Item> items_;
  Gap gap_ = Gap::Page;
  int depth_ = 0;
  int deepest_ = 0;
  bool hasSemicolonRows_ = false;
  double scale_ = 1;
};

/// The text with points for its commas, if each run of digits has at most one comma and no point. Otherwise empty.
std::string withDecimalPoints(std::string text) {
  bool isInFraction = false;
  bool hasAny = false;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const bool joinsDigits = isDigit(text[i - 1]) && isDigit(text[i + 1]);
    if (joinsDigits && (text[i] == '.' || (text[i] == ',' && isInFraction))) return {};
    if (joinsDigits && text[i] == ',') {
      text[i] = '.';
      isInFraction = hasAny = true;
    } else if (std::string_view(" \t\n;[]\",").find(text[i]) != kNone) {
      if (text[i] == ',' && text[i + 1] == '-') return {};
      isInFraction = false;
    }
  }
  return hasAny ? text : std::string();
}

}  // namespace

std::vector<TypedNumber> TypedRows::flat() const {
  std::vector<TypedNumber> all;
  for (const auto& row : rows) all.insert(all.end(), row.begin(), row.end());
  return all;
}

int TypedRows::columns() const {
  require(!rows.empty(), "There are no numbers in this text.");
  for (std::size_t i = 1; i < rows.size(); ++i) {
    require(rows[i].size() == rows[0].size(), "Row ", i + 1, " has ", counted(rows[i].size(), "number"),
            ", but row 1 has ", rows[0].size(), ".");
  }
  return static_cast<int>(rows[0].size());
}

TypedRows readNumbers(std::string_view given, int expected) {
  std::string text(given);
  constexpr Name kSpellings[] = {{"−", "-"}, {"–", "-"}, {"\u00a0", " "}, {"…", "..."}, {"⋮", "... ."}, {"≈", "="}};
  for (const auto& [from, to] : kSpellings) text = replaced(text, from, to);
  TypedRows parted = Reader(text).read();
  const std::string pointed = withDecimalPoints(text);
  if (pointed.empty()) return parted;
  TypedRows decimal = Reader(pointed).read();
  // A spreadsheet parts its cells with tabs, so there a comma never does.
  const bool hasBrackets = text.find('[') != kNone;
  if (!hasBrackets && text.find('\t') != kNone) return decimal;
  if (std::ssize(parted.flat()) == expected) return parted;
  return hasBrackets ? parted : decimal;
}

std::span<const Name> namesOf(Dialect) {
  static constexpr Name kNames[] = {{"numpy", "NumPy"}, {"octave", "Octave"}, {"spreadsheet", "Spreadsheet"}};
  return kNames;
}

std::string writeNumbers(const NumberBlock& block, Dialect dialect) {
  struct Marks {
    const char* opening;
    const char* cell;
    const char* row;
    const char* closing;
  };
  constexpr Marks kMarks[] = {
      {" = np.array([[", ", ", "],\n  [", "]])"}, {" = [", ", ", ";\n  ", "];"}, {"", "\t", "\n", ""}};
  const bool isVector = dialect == Dialect::NumPy && block.kind == NumberBlock::Kind::Biases;
  const Marks marks = isVector ? Marks{" = np.array([", ", ", "", "])"} : kMarks[static_cast<int>(dialect)];
  std::string text = dialect == Dialect::Spreadsheet ? "" : block.id + marks.opening;
  for (int row = 0; row < block.rows; ++row) {
    for (int column = 0; column < block.columns; ++column) {
      if (row + column > 0) text += column == 0 ? marks.row : marks.cell;
      const std::string number = shortest(block.at(row, column));
      text += number;
      // An array of whole numbers would be one of integers, which cannot be updated in place.
      if (dialect == Dialect::NumPy && number.find_first_of(".e") == kNone) text += ".0";
    }
  }
  return text + marks.closing;
}

}  // namespace thetalab::app
