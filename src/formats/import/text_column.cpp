#include "formats/import/text_column.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.h"
#include "model/limits.h"

namespace thetalab::importing {
namespace {

/// What the spellings of one category have in common.
std::string categoryKey(std::string_view text) {
  if (text.size() > 1 && text.ends_with('.')) text.remove_suffix(1);
  return lowercase(text);
}

}  // namespace

void TextColumn::push(const std::string& text) {
  overflowed_ = overflowed_ || counts_.size() > limits::kCategories;
  if (overflowed_ || text.empty()) return cells_.push(overflowed_ ? 0 : kMissing);
  const int code = codes_.try_emplace(text, static_cast<int>(counts_.size())).first->second;
  if (code == std::ssize(counts_)) counts_.push_back(0);
  ++counts_[code];
  cells_.push(code);
}

void TextColumn::finish(Column& column) const {
  // In an alphabet, a and A are different classes, and so are the genotypes AA, Aa and aa.
  const bool isAlphabet = counts_.size() > 12;
  std::map<std::string, std::map<std::string, int>> groups;  // key -> spelling -> code
  for (const auto& [text, code] : codes_) {
    const bool caseMatters = (text.size() == 1 && isAlphabet) || (text.size() == 2 && (text[0] ^ text[1]) % 32 == 0);
    groups[caseMatters ? concat(categoryKey(text), " ", text) : categoryKey(text)][text] = code;
  }
  std::vector<int> recoded(counts_.size());
  std::vector<std::string> merged;
  for (const auto& [key, spellings] : groups) {
    const auto commonest =
        std::ranges::max_element(spellings, {}, [&](const auto& one) { return counts_[one.second]; });
    for (const auto& [text, code] : spellings) {
      recoded[code] = static_cast<int>(column.texts.size());
      if (code != commonest->second) merged.push_back(concat(quote(text), " as ", quote(commonest->first)));
    }
    column.texts.push_back(commonest->first);
  }
  if (!merged.empty())
    column.notes.push_back(concat("In ", quote(column.name), ", the lab reads ", listed(merged), "."));
  column.overflowed = counts_.size() > limits::kCategories;
  const int rows = cells_.size();
  column.cells = Cells(rows);
  for (int row = 0; row < rows; ++row) {
    column.cells.push(std::isnan(cells_[row]) ? kMissing : recoded[static_cast<int>(cells_[row])]);
  }
}

}  // namespace thetalab::importing
