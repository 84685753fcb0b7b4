#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace thetalab::importing {

/// As a separator, this stands for any run of spaces and tabs.
constexpr char kBlanks = ' ';
/// And this for a run that is more than one space, so that a cell may hold several words.
constexpr char kGaps = '\x1e';

inline bool isSpacing(char separator) { return separator == kBlanks || separator == kGaps; }

struct Record {
  int line = 0;           ///< where it starts, from 1
  std::string_view text;  ///< without its line end
  /// Without quotation marks or surrounding blanks. A doubled quotation mark is still doubled.
  std::vector<std::string_view> cells;

  int size() const { return static_cast<int>(cells.size()); }
  /// The number of cells up to the last that holds anything.
  int extent() const;
  /// The number of cells that hold anything.
  int filled() const;
};

/// Splits text into records as RFC 4180 does, with any line ends, and blanks allowed around cells.
class RecordReader {
 public:
  RecordReader(std::string_view text, char separator, int firstLine = 1)
      : text_(text), separator_(separator), line_(firstLine) {}

  /// False at the end of the text. Throws on a quotation mark that is never closed.
  bool next(Record& record);
  /// How much of the text has been read.
  std::size_t position() const { return at_; }

 private:
  bool isPadding(char letter) const;
  bool endsCell(std::size_t at) const;
  bool readQuoted(Record& record);
  void readPlain(Record& record);

  std::string_view text_;
  char separator_;
  int line_;
  std::size_t at_ = 0;
};

/// A cell's text with quotation marks undoubled, and each run of blanks and control characters as one space.
std::string tidied(std::string_view cell);

}  // namespace thetalab::importing
