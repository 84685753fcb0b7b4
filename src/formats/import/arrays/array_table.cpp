#include "formats/import/arrays/array_table.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "formats/import/arrays/examples.h"
#include "formats/import/plan/pixels.h"
#include "formats/import/words.h"

namespace thetalab::importing {
namespace {

enum class Part : std::uint8_t { Train, Validation, Test };
enum class Role : std::uint8_t { Unknown, Inputs, Labels };

struct Named {
  const Array* array = nullptr;
  Part part = Part::Train;
  Role role = Role::Unknown;
};

Named classify(const Array& array) {
  std::string name = joined(wordsOf(array.name), " ");
  for (const std::string_view word : {"train", "test", "val", "cv"}) {  // "Xtest", "trainy"
    name = replaced(replaced(name, concat("x", word), concat("x ", word)), concat("y", word), concat("y ", word));
    name = replaced(replaced(name, concat(word, "x"), concat(word, " x")), concat(word, "y"), concat(word, " y"));
  }
  Named named{&array};
  if (mentions(name, "val valid validation cv dev")) named.part = Part::Validation;
  if (mentions(name, "test testing") || name.contains("t 10 k")) named.part = Part::Test;
  if (mentions(name, "x input inputs image images features feature pixels")) {
    named.role = Role::Inputs;
  } else if (mentions(name, "y t label labels target targets output outputs")) {
    named.role = Role::Labels;
  }
  return named;
}

/// The axes along which two arrays have the same number of examples. If several do, the longest.
std::optional<Examples> matched(const Array& inputs, const Array& labels) {
  if (labels.rank() > 2 || !inputs.texts.empty()) return std::nullopt;
  std::optional<Examples> best;
  for (const int labelAxis : {0, labels.rank() - 1}) {
    for (const int inputAxis : {0, inputs.rank() - 1}) {
      const int rows = labels.shape[labelAxis];
      if (rows != inputs.shape[inputAxis] || rows <= (best ? best->labels.rows() : 1)) continue;
      best = Examples{{&inputs, inputAxis}, {&labels, labelAxis}};
    }
  }
  return best;
}

/// Names decide first. After them, the largest array is the inputs, and the smallest that matches it the labels.
std::optional<Examples> pairIn(std::vector<Named> candidates, Part part) {
  std::erase_if(candidates, [part](const Named& named) { return named.part != part || named.array->size() < 2; });
  const auto promise = [](const Named& named) { return std::pair(named.role == Role::Inputs, named.array->size()); };
  std::ranges::stable_sort(candidates, std::greater(), promise);
  const auto inputs = std::ranges::find_if(candidates, [](const Named& named) { return named.role != Role::Labels; });
  if (inputs == candidates.end()) return std::nullopt;
  for (const Role role : {Role::Labels, Role::Unknown}) {
    for (auto labels = candidates.rbegin(); labels != candidates.rend(); ++labels) {
      if (labels->role != role || labels->array == inputs->array) continue;
      if (role == Role::Unknown && !labels->array->isVector() && candidates.size() > 2) continue;
      if (const auto examples = matched(*inputs->array, *labels->array)) return examples;
    }
  }
  return std::nullopt;
}

std::vector<std::string> described(std::span<const Array> arrays, const std::vector<const Array*>& except = {}) {
  std::vector<std::string> out;
  for (const Array& array : arrays) {
    if (!std::ranges::contains(except, &array)) out.push_back(array.describe());
  }
  return out;
}

void noteUnused(Table& table, std::span<const Array> arrays, const std::vector<const Array*>& used) {
  const std::vector<std::string> unused = described(arrays, used);
  if (!unused.empty()) table.notes.push_back(concat("Not used: ", listed(unused), "."));
}

}  // namespace

std::optional<Table> pairedTable(std::span<const Array> arrays) {
  std::vector<Named> named;
  for (const Array& array : arrays) named.push_back(classify(array));
  std::vector<Examples> parts;
  std::vector<const Array*> used;
  std::vector<std::string> heldOut;
  for (const Part part : {Part::Train, Part::Validation, Part::Test}) {
    const std::optional<Examples> examples = pairIn(named, part);
    if (!examples) continue;
    if (!parts.empty()) heldOut.push_back(examples->inputs.array->describe());
    parts.push_back(*examples);
    used.insert(used.end(), {examples->inputs.array, examples->labels.array});
  }
  if (parts.empty()) return std::nullopt;
  Table table = tableOf(parts);
  table.notes.insert(table.notes.begin(),
                     concat("The inputs are ", used[0]->describe(), ", and the targets ", used[1]->describe(), "."));
  if (!heldOut.empty()) table.notes.push_back(concat("The file holds out ", listed(heldOut), "."));
  noteUnused(table, arrays, used);
  return table;
}

std::optional<Table> loneTable(std::span<const Array> arrays, bool insisting) {
  const auto largest = std::ranges::max_element(arrays, {}, &Array::size);
  if (largest == arrays.end() || largest->rank() != 2 || largest->isVector() || !largest->texts.empty()) return {};
  const Examples examples{{&*largest, 0}};
  if (!insisting) {
    const bool hasLabelsApart =
        std::ranges::any_of(arrays, [](const Array& array) { return classify(array).role == Role::Labels; });
    const bool isImages = isSquareImage(largest->shape[1]);
    if (hasLabelsApart || isImages || classify(*largest).role != Role::Unknown) return std::nullopt;
    if (!mentions(largest->name, "data dataset table") && !examples.inputs.hasClassesAtAnEnd()) return std::nullopt;
  }
  Table table = tableOf({&examples, 1});
  table.notes.push_back(concat(largest->describe(), " is read as a table that holds its own target."));
  noteUnused(table, arrays, {&*largest});
  return table;
}

std::string whatIsMissing(std::span<const Array> arrays) {
  const auto areLabels = [](const Array& array) {
    const Role role = classify(array).role;
    return role == Role::Labels || (role == Role::Unknown && array.isVector());
  };
  const std::string found = listed(described(arrays));
  if (std::ranges::all_of(arrays, areLabels)) {
    return concat("The inputs are missing: there are only labels, ", found,
                  ". Add the file with the inputs (X) next, and the two will be joined.");
  }
  if (std::ranges::none_of(arrays, areLabels)) {
    return concat("The labels are missing: there are only inputs, ", found,
                  ". Add the file with the labels (y) next, and the two will be joined.");
  }
  return concat("No labels match the inputs. There are ", found, ", but each row of X needs one label in y.");
}

}  // namespace thetalab::importing
