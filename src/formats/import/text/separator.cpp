#include "formats/import/text/separator.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "formats/import/text/cell.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

constexpr int kSampleRows = 300;
constexpr int kLeastSampleRows = 8;
constexpr std::size_t kSampleBytes = 1'000'000;
constexpr std::size_t kMostSampleRecords = 20'000;
/// A separator that no text holds, which leaves each line whole.
constexpr char kOneColumn = '\x1f';

bool isRow(const Record& record) { return record.filled() > 0 && !isComment(record, 0); }

/// The commonest size of the rows, the larger winning a tie, and the share of the rows that have it.
std::pair<int, double> usualSize(const Sample& sample, int (Record::*size)() const) {
  std::map<int, int> counts;
  int rows = 0;
  for (const Record& record : sample.records) {
    if (!isRow(record)) continue;
    ++counts[(record.*size)()];
    ++rows;
  }
  std::pair<int, double> best;
  for (const auto [cells, count] : counts) {
    const double share = static_cast<double>(count) / rows;
    if (share >= best.second) best = {cells, share};
  }
  return best;
}

Sample split(std::string_view text, char separator) {
  Sample sample{separator};
  RecordReader reader(text, separator);
  int rows = 0;
  try {
    for (Record record; sample.records.size() < kMostSampleRecords && reader.next(record);) {
      sample.records.push_back(record);
      if (isRow(record)) ++rows;
      if (rows == kSampleRows || (rows >= kLeastSampleRows && reader.position() > kSampleBytes)) break;
    }
  } catch (const Error&) {
    // A wrong separator can misplace quotation marks. With the right one, reading the whole text reports the fault.
    if (sample.records.empty() && separator == ',') throw;
  }
  sample.width = usualSize(sample, &Record::size).first;
  return sample;
}

/// Regular rows count most. Numbers settle a tie, as between the two marks of "1,5;2,5".
double merit(const Sample& sample) {
  const auto [extent, sameExtent] = usualSize(sample, &Record::extent);
  if (sample.width < 2) return 0;
  double cells = 0;
  double numbers = 0;
  for (const Record& record : sample.records) {
    for (int i = 0; i < std::min(record.size(), 40); ++i) {
      if (!record.cells[i].empty()) ++cells;
      if (readNumber(record.cells[i]).isNumber()) ++numbers;
    }
  }
  return std::max(usualSize(sample, &Record::size).second, extent > 1 ? sameExtent : 0) + 0.3 * numbers / cells;
}

/// Whether a table's commas are mostly within numbers. Then "2,5;no;A" is three cells, though "2" is also a number.
bool hasCommasInNumbers(const Sample& sample) {
  int balance = 0;
  for (const Record& record : sample.records) {
    for (const auto& cell : record.cells) {
      if (cell.contains(',')) balance += readNumber(cell).isNumber() ? 1 : -1;
    }
  }
  return sample.width > 1 && balance > 0;
}

}  // namespace

bool isComment(const Record& record, int width) {
  const std::string_view text = trimmed(record.text);
  if (text.starts_with("```") || text.starts_with("sep=")) return true;
  if (text.starts_with('@') &&
      isOneOf(lowercase(text.substr(0, text.find_first_of(" \t"))), "@relation @attribute @data"))
    return true;
  if (!text.starts_with('#') && !text.starts_with('%') && !text.starts_with("//")) return false;
  if (width == 0) return text.size() == 1 || text[1] == ' ' || record.size() == 1;
  return record.size() != width || text.substr(1, 1) == " ";  // "#N/A" and "#ff0000" are cells
}

Sample sampleOf(std::string_view text) {
  if (text.starts_with("sep=") && text.size() > 5 && text[4] != '\n' && text[4] != '\r') return split(text, text[4]);
  struct Candidate {
    char separator;
    double handicap;  ///< for marks that also turn up inside cells
  };
  Sample best = split(text, kOneColumn);
  double bestMerit = 0.3;
  for (const Candidate candidate :
       {Candidate{'\t', 0}, {';', 0.01}, {'|', 0.02}, {',', 0.03}, {kBlanks, 0.12}, {kGaps, 0.121}}) {
    if (candidate.separator == ',' && hasCommasInNumbers(best)) continue;
    Sample sample = split(text, candidate.separator);
    const double score = merit(sample) - candidate.handicap;
    if (score <= bestMerit) continue;
    bestMerit = score;
    best = std::move(sample);
  }
  // Tabs that line columns up come in runs, which read as empty cells would make rows too long.
  const auto overhangs = [&](const Record& record) { return isRow(record) && record.extent() > best.width; };
  if (best.separator == '\t' && std::ranges::any_of(best.records, overhangs)) {
    Sample aligned = split(text, kGaps);
    if (usualSize(aligned, &Record::size) == std::pair(best.width, 1.0)) return aligned;
  }
  return best;
}

}  // namespace thetalab::importing
