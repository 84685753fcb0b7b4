#include "formats/import/text/records.h"

#include <algorithm>

#include "base/error.h"
#include "formats/import/table.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

bool endsLine(char letter) { return letter == '\n' || letter == '\r'; }
bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

}  // namespace

int Record::extent() const {
  int count = size();
  while (count > 0 && cells[count - 1].empty()) --count;
  return count;
}

int Record::filled() const { return size() - static_cast<int>(std::ranges::count(cells, std::string_view())); }

bool RecordReader::isPadding(char letter) const {
  return isBlank(letter) && !endsLine(letter) && (letter != separator_ || isSpacing(separator_));
}

bool RecordReader::endsCell(std::size_t at) const {
  if (at == text_.size()) return true;
  const char letter = text_[at];
  if (letter == separator_ || endsLine(letter)) return true;
  if (!isSpacing(separator_)) return false;
  return letter == '\t' || (letter == ' ' && (at + 1 == text_.size() || isBlank(text_[at + 1])));
}

// False if the marks turn out to be part of the text, as in: "Iris" by Fisher
bool RecordReader::readQuoted(Record& record) {
  int lineEnds = 0;
  bool sawStrayMark = false;
  for (std::size_t at = at_ + 1; at < text_.size(); ++at) {
    if (endsLine(text_[at])) {
      if (sawStrayMark) return false;
      if (text_.substr(at, 2) != "\r\n") ++lineEnds;
    }
    if (text_[at] != '"') continue;
    if (text_.substr(at, 2) == "\"\"") {
      ++at;
      continue;
    }
    std::size_t after = at + 1;
    while (!endsCell(after) && isPadding(text_[after])) ++after;
    if (endsCell(after)) {
      record.cells.push_back(trimmed(text_.substr(at_ + 1, at - at_ - 1)));
      at_ = after;
      line_ += lineEnds;
      return true;
    }
    if (lineEnds > 0) break;
    sawStrayMark = true;
  }
  require(sawStrayMark, "Line ", line_, " opens a quotation mark that is not closed.");
  return false;
}

void RecordReader::readPlain(Record& record) {
  const char* const start = text_.data() + at_;
  while (!endsCell(at_)) ++at_;
  const char* end = text_.data() + at_;
  while (end > start && isBlank(end[-1])) --end;
  record.cells.emplace_back(start, end - start);
}

bool RecordReader::next(Record& record) {
  if (at_ >= text_.size()) return false;
  const std::size_t start = at_;
  record.line = line_;
  record.cells.clear();
  bool heedsQuotes = true;
  for (;; ++at_) {
    while (at_ < text_.size() && isPadding(text_[at_])) ++at_;
    if (isSpacing(separator_) && endsCell(at_)) break;
    const bool opens = heedsQuotes && at_ < text_.size() && text_[at_] == '"';
    if (opens) heedsQuotes = readQuoted(record);
    if (!opens || !heedsQuotes) readPlain(record);
    if (record.size() > limits::kColumns) checkTableSize(1, record.size());
    if (at_ == text_.size() || endsLine(text_[at_])) break;
  }
  record.text = text_.substr(start, at_ - start);
  at_ = std::min(text_.size(), at_ + (text_.substr(at_, 2) == "\r\n" ? 2 : 1));
  ++line_;
  return true;
}

std::string tidied(std::string_view cell) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  std::string out;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const bool isWide = cell.substr(at, 2) == kNoBreakSpace;
    if (!isWide && !isBlank(cell[at])) {
      out += cell[at];
    } else if (!out.empty() && out.back() != ' ') {
      out += ' ';
    }
    if (isWide || cell.substr(at, 2) == "\"\"") ++at;
  }
  if (out.ends_with(' ')) out.pop_back();
  return out;
}

}  // namespace thetalab::importing
