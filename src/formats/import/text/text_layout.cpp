#include "formats/import/text/text_layout.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/error.h"
#include "formats/import/text/cell.h"
#include "formats/import/text/separator.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

using Rows = std::vector<const Record*>;

/// What the rows of the table proper look like, judged from the later half of the sample.
struct Pattern {
  std::vector<bool> numeric;  ///< for each column
  int filled = 0;             ///< the median number of filled cells

  bool hasNumbers() const { return std::ranges::contains(numeric, true); }
  bool isFull(const Record& record) const { return 2 * record.filled() > filled; }
};

Pattern patternOf(const Rows& rows, int width) {
  std::vector<int> balance(width);
  std::vector<int> filled;
  for (const Record* record : std::span(rows).subspan(rows.size() / 2)) {
    filled.push_back(record->filled());
    for (int i = 0; i < std::min(width, record->size()); ++i) {
      if (!isMissingNumber(record->cells[i])) balance[i] += readNumber(record->cells[i]).isNumber() ? 1 : -1;
    }
  }
  std::ranges::sort(filled);
  Pattern pattern{.filled = filled[filled.size() / 2]};
  for (const int lead : balance) pattern.numeric.push_back(lead > 0);
  return pattern;
}

/// What a record has in the numeric columns.
struct Tally {
  std::vector<double> numbers;
  int texts = 0;

  bool readsAsText() const { return texts > std::ssize(numbers); }
};

Tally tallyOf(const Record& record, const Pattern& pattern) {
  Tally tally;
  for (int i = 0; i < std::min<int>(record.size(), static_cast<int>(pattern.numeric.size())); ++i) {
    if (!pattern.numeric[i] || isMissingNumber(record.cells[i])) continue;
    const NumberCell cell = readNumber(record.cells[i]);
    if (cell.isNumber()) {
      tally.numbers.push_back(cell.value(DecimalMark::Point));
    } else {
      ++tally.texts;
    }
  }
  return tally;
}

/// Whether a record names columns by counting: "0,1,2,3" as pandas does, or "country,2019,2020,2021".
bool countsColumns(const Record& record, const Record& next, const Pattern& pattern) {
  const Tally tally = tallyOf(record, pattern);
  const auto counts = [](const std::vector<double>& numbers) {
    return numbers.size() >= 2 &&
           std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end();
  };
  const std::vector<double> below = tallyOf(next, pattern).numbers;
  if (!counts(tally.numbers) || counts(below)) return false;
  if (tally.texts > 0) return true;
  const bool fractionsBelow = std::ranges::any_of(below, [](double value) { return value != std::floor(value); });
  const bool writtenWhole = !record.text.contains('.');
  const double first = tally.numbers.front();
  return writtenWhole && (first == 0 || (first >= 1800 && first < 2200)) &&
         tally.numbers.size() >= (fractionsBelow ? 3 : 5);
}

/// Where numbers do not settle it, names are told from values by not turning up again in their columns.
bool standsApart(const Record& record, std::span<const Record* const> below) {
  int recurring = 0;
  for (int i = 0; i < record.size(); ++i) {
    const auto repeats = [&](const Record* row) {
      return i < row->size() && !row->cells[i].empty() && row->cells[i] == record.cells[i] && row->text != record.text;
    };
    if (std::ranges::any_of(below, repeats)) ++recurring;
  }
  return 3 * recurring < record.filled();
}

struct Start {
  int header = -1;  ///< among the rows, if there is one
  int data = 0;
};

/// Of several rows of text above the data, the header has the most distinct cells, and no gap parts it from a rival.
int chooseHeader(const Rows& rows, int end, const Pattern& pattern) {
  int best = -1;
  std::size_t mostNames = 0;
  for (int i = 0; i < end; ++i) {
    if (!pattern.isFull(*rows[i]) || !tallyOf(*rows[i], pattern).readsAsText()) continue;
    std::set<std::string_view> names(rows[i]->cells.begin(), rows[i]->cells.end());
    names.erase("");
    const bool follows = best >= 0 && rows[i]->line == rows[best]->line + 1;
    if (follows && names.size() <= mostNames && rows[best]->extent() <= std::ssize(pattern.numeric)) continue;
    best = i;
    mostNames = names.size();
  }
  return best;
}

Start findStart(const Rows& rows, const Pattern& pattern) {
  const int count = static_cast<int>(rows.size());
  const auto isData = [&](const Record* record) {
    const bool overhangs = record == rows.front() && record->extent() > std::ssize(pattern.numeric);
    if (!pattern.isFull(*record) || overhangs) return false;
    const Tally tally = tallyOf(*record, pattern);
    return !pattern.hasNumbers() || std::ssize(tally.numbers) > tally.texts ||
           (tally.texts > 0 && std::ssize(tally.numbers) == tally.texts && record != rows.front());
  };
  int first = static_cast<int>(std::ranges::find_if(rows, isData) - rows.begin());
  if (first == count) return {};
  // "Rows: 150" above a narrow table looks like data, but a gap and the header follow it.
  for (int i = first + 1; i + 1 < count && i <= first + 6 && 2 * i < count; ++i) {
    const Tally tally = tallyOf(*rows[i], pattern);
    const bool isHeader = pattern.isFull(*rows[i]) && tally.texts > 0 && tally.numbers.empty();
    if (isHeader && rows[i]->line > rows[i - 1]->line + 1 && rows[i]->text != rows[0]->text) return {i, i + 1};
  }
  const bool firstIsHeader = pattern.hasNumbers()
                                 ? first + 1 < count && countsColumns(*rows[first], *rows[first + 1], pattern)
                                 : standsApart(*rows[first], std::span(rows).subspan(first + 1));
  const int header = chooseHeader(rows, first, pattern);
  if (header < 0 && firstIsHeader) return {first, first + 1};
  // A whole first row with as many numbers as words: "x,2020" is a header, and "oops,1" above other 1s is not.
  const bool isWhole = rows[0]->filled() >= pattern.filled && rows[0]->extent() <= std::ssize(pattern.numeric);
  if (header < 0 && first == 1 && isWhole) {
    const bool isHeader = tallyOf(*rows[0], pattern).texts > 0 && standsApart(*rows[0], std::span(rows).subspan(1));
    return isHeader ? Start{0, 1} : Start{};
  }
  // Rows with many gaps may come before the first full one.
  const auto isSparseData = [&](const Record& record) {
    const Tally tally = tallyOf(record, pattern);
    const bool isRule = record.text.find_first_not_of("-,;|\t \"") == std::string_view::npos;
    if (header >= 0) return !tally.readsAsText() && !isRule;
    const int width = static_cast<int>(pattern.numeric.size());
    return record.size() >= width && record.extent() <= width && tally.texts == 0 && !tally.numbers.empty();
  };
  while (first > header + 1 && isSparseData(*rows[first - 1])) --first;
  return {header, first};
}

/// NumPy writes the header as a comment: "# x y label".
std::vector<std::string> namesInComment(const Record& comment, const TextLayout& layout) {
  const std::string_view text =
      comment.text.substr(std::min(comment.text.find_first_not_of("#%/ "), comment.text.size()));
  Record record;
  if (text.contains('"') || !RecordReader(text, layout.separator).next(record)) return {};
  const auto isName = [](std::string_view cell) { return !cell.empty() && !readNumber(cell).isNumber(); };
  if (record.size() != layout.width || !std::ranges::all_of(record.cells, isName)) return {};
  return {record.cells.begin(), record.cells.end()};
}

void readHeader(const Record& header, const Rows& rows, TextLayout& layout) {
  // R gives its column of row names no name, and no cell in the header either.
  const bool lacksCorner = header.size() + 1 == layout.width && rows.back()->extent() == layout.width;
  if (lacksCorner) layout.names.emplace_back();
  for (const std::string_view cell : header.cells) layout.names.push_back(tidied(cell));
  require(!isSpacing(layout.separator) || std::ssize(layout.names) == layout.width, "The header in line ", header.line,
          " has ", counted(header.size(), "word"), " for ", counted(layout.width, "column"),
          ". Put names that have spaces in quotation marks, or separate the cells with commas.");
  layout.width = std::max(layout.width, header.extent());
  layout.names.resize(layout.width);
  layout.headerText = header.text;
}

/// Cuts rows such as "Total" off the end, unless that word is a value further up.
void cutSummaries(TextLayout& layout) {
  for (int tries = 0; tries < 6; ++tries) {
    const std::size_t end = layout.body.find_last_not_of(concat(" \t\r\n", layout.separator));
    const std::size_t start = layout.body.find_last_of("\r\n", end);
    if (end == std::string_view::npos || start == std::string_view::npos) return;
    std::string_view label = layout.body.substr(start + 1);
    label.remove_prefix(std::min(label.find_first_not_of(concat(" \t\"", layout.separator)), label.size()));
    label = label.substr(0, label.find_first_of(concat("\t\r\n\":", layout.separator)));
    const bool isSummary = label.size() < 16 && isOneOf(joined(wordsOf(label), ""),
                                                        "total totals grandtotal sum average mean median summe gesamt");
    if (!isSummary || layout.body.find(label) < start) return;
    layout.body = layout.body.substr(0, start);
    layout.notes.push_back(concat("The row ", quote(label), " at the end sums up the others, and is left out."));
  }
}

}  // namespace

TextLayout layoutOfText(std::string_view text) {
  const Sample sample = sampleOf(text);
  Rows rows;
  for (const Record& record : sample.records) {
    if (record.filled() > 0 && !isComment(record, sample.width)) rows.push_back(&record);
  }
  require(!rows.empty() && sample.width > 0, "The file has no rows of data.");
  const Start start = findStart(rows, patternOf(rows, sample.width));
  require(start.data < std::ssize(rows), "The file has a header but no rows of data.");

  const Record& first = *rows[start.data];
  TextLayout layout{sample.separator, sample.width};
  layout.body = text.substr(first.text.data() - text.data());
  layout.firstLine = first.line;
  if (start.header >= 0) {
    readHeader(*rows[start.header], rows, layout);
  } else if (&first != sample.records.data() && isComment(*(&first - 1), sample.width)) {
    layout.names = namesInComment(*(&first - 1), layout);
  }
  for (const Record* record : std::span(rows).subspan(std::max(start.header, 0))) {
    layout.leastCells = std::max(layout.leastCells, std::min(record->extent(), layout.width));
  }
  std::vector<std::string> skipped;
  for (int i = 0; i < start.data; ++i) {
    if (i != start.header) skipped.push_back(concat(rows[i]->line, " (", quote(tidied(rows[i]->text)), ")"));
  }
  if (!skipped.empty()) {
    layout.notes.push_back(concat(skipped.size() == 1 ? "Line " : "Lines ", listed(skipped),
                                  skipped.size() == 1 ? " is" : " are", " above the data, and left out."));
  }
  cutSummaries(layout);
  return layout;
}

}  // namespace thetalab::importing
