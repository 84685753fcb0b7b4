#include "formats/export/csv.h"

#include <algorithm>

#include "base/text.h"
#include "formats/export/markup.h"

namespace thetalab::exporting {
namespace {

using namespace std::string_view_literals;

/// A spreadsheet that expects another separator begins a cell after a semicolon, a tab or a line's end too.
std::string defused(std::string_view cell) {
  std::string out;
  bool mayBeginCell = true;
  for (const char letter : cell) {
    if (mayBeginCell && "=+-@"sv.contains(letter)) out += '\'';
    out += letter;
    mayBeginCell = ";\t\r\n"sv.contains(letter) || (mayBeginCell && " \""sv.contains(letter));
  }
  return out;
}

}  // namespace

void CsvWriter::add(std::string_view cell) {
  if (std::exchange(inRow_, true)) out_ += ',';
  out_ += cell;
}

void CsvWriter::text(std::string_view cell) {
  const std::string safe = parseNumber(cell) ? std::string(cell) : defused(cell);
  const bool needsQuotes = safe.find_first_of(",;\"\t\r\n") != std::string::npos;
  add(needsQuotes ? concat('"', replaced(safe, "\"", "\"\""), '"') : safe);
}

void CsvWriter::number(std::optional<double> cell) { add(cell ? shortest(*cell) : ""); }

void CsvWriter::endRow() {
  out_ += "\r\n";
  inRow_ = false;
}

Bytes CsvWriter::finish() {
  if (std::ranges::any_of(out_, [](char letter) { return (letter & 0x80) != 0; })) out_.insert(0, "\xEF\xBB\xBF");
  return bytesOf(std::move(out_));
}

}  // namespace thetalab::exporting
