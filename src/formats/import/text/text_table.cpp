#include "formats/import/text/text_table.h"

#include <set>

#include "base/error.h"
#include "formats/import/text/column_reader.h"
#include "formats/import/text/separator.h"
#include "formats/import/text/text_layout.h"

namespace thetalab::importing {
namespace {

constexpr std::size_t kProgressBytes = 1 << 20;

/// Lines of one kind that the user should hear about.
struct OddLines {
  int count = 0;
  std::string first;

  void add(const Record& record) {
    if (count++ == 0) first = concat(record.line, " (", quote(tidied(record.text.substr(0, 200))), ")");
  }
  void report(Notes& notes, std::string_view one, std::string_view several) const {
    if (count == 1) notes.push_back(concat("Line ", first, " ", one, "."));
    if (count > 1) notes.push_back(concat("Line ", first, " and ", grouped(count - 1), " more ", several, "."));
  }
};

bool isRemark(const Record& record, const TextLayout& layout) {
  if (record.text == layout.headerText || isComment(record, layout.width)) return true;
  return record.size() == 1 && layout.width > 1 && !readNumber(record.cells[0]).isNumber();
}

/// Calls `visit` with each row, padded to the table's width, and returns notes on the lines that were not plain rows.
template <class Visit>
Notes forEachRow(const TextLayout& layout, const Progress& progress, const Visit& visit) {
  RecordReader reader(layout.body, layout.separator, layout.firstLine);
  OddLines remarks;
  OddLines shortRows;
  std::size_t reported = 0;
  for (Record record; reader.next(record);) {
    const int extent = record.extent();
    if (extent == 0) continue;
    if (isRemark(record, layout)) {
      if (!record.text.starts_with("```")) remarks.add(record);
      continue;
    }
    const bool isShort = record.size() < layout.width;
    if (extent > layout.width || (isShort && isSpacing(layout.separator))) {
      fail("Line ", record.line, " has ", counted(extent, "cell"), " where the table has ",
           counted(layout.width, "column"), ", so its values cannot be matched to them. ",
           isShort ? "Write NA for a missing value." : "Put a cell that holds the separator in quotation marks.");
    }
    if (record.size() < layout.leastCells) shortRows.add(record);
    record.cells.resize(layout.width);
    visit(record);
    if (progress && reader.position() > reported + kProgressBytes) {
      reported = reader.position();
      progress(static_cast<double>(reported) / static_cast<double>(layout.body.size()));
    }
  }
  Notes notes;
  remarks.report(notes, "is not a row of data, and is left out", "are not rows of data, and are left out");
  shortRows.report(notes, "ends early, so its last cells count as missing",
                   "end early, so their last cells count as missing");
  return notes;
}

Progress half(const Progress& progress, double from) {
  if (!progress) return {};
  return [&progress, from](double share) { progress(from + share / 2); };
}

}  // namespace

Table readTextTable(std::string_view text, const Progress& progress) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  const TextLayout layout = layoutOfText(text);
  Table table{.hasHeader = !layout.names.empty(), .notes = layout.notes};
  std::vector<ColumnReader> readers(layout.width);
  const Notes odd = forEachRow(layout, half(progress, 0), [&](const Record& record) {
    checkTableSize(++table.rows, layout.width);
    for (int i = 0; i < layout.width; ++i) readers[i].survey(record.cells[i]);
  });
  require(table.rows > 0, "The file has no rows of data.");
  table.notes.insert(table.notes.end(), odd.begin(), odd.end());

  int balance = 0;
  for (const ColumnReader& reader : readers) balance += (reader.commaEvidence() > 0) - (reader.commaEvidence() < 0);
  if (balance > 0) table.notes.emplace_back("The comma is read as the decimal mark.");
  for (ColumnReader& reader : readers) reader.begin(table.rows, balance, layout.separator);
  forEachRow(layout, half(progress, 0.5), [&](const Record& record) {
    for (int i = 0; i < layout.width; ++i) readers[i].read(record.cells[i], record.line);
  });

  std::set<std::string> taken;
  for (int i = 0; i < layout.width; ++i) {
    std::string name = table.hasHeader ? layout.names[i] : "";
    if (name.empty() && readers[i].isBlank()) continue;
    if (name.empty()) name = concat("Column ", table.width() + 1);
    if (!taken.insert(name).second) name += concat(" (column ", table.width() + 1, ")");
    table.columns.push_back(readers[i].finish(name));
  }
  return table;
}

}  // namespace thetalab::importing
