// Every limit on what a user may bring. Each is checked before memory is set aside, and `docs/limits.md` lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace thetalab::limits {

constexpr int kLayers = 64;
constexpr int kUnits = 8'192;
constexpr int kFilterSize = 32;
constexpr int kInputs = 1'000'000;
constexpr std::int64_t kParameters = 20'000'000;
/// The activations of one example, over all layers.
constexpr std::int64_t kActivations = 8'000'000;
/// The size of any weight. Far above what training reaches, and low enough that a layer's sum stays finite.
constexpr double kWeight = 1e15;

constexpr int kRows = 10'000'000;
/// Rows × (inputs + outputs) of a data set.
constexpr std::int64_t kCells = 120'000'000;
constexpr int kTruthTableInputs = 8;
/// The columns of an imported table, and the classes or categories in one of them.
constexpr int kColumns = 200'000;
constexpr int kCategories = 1'000;

constexpr std::size_t kTitleBytes = 400;
constexpr std::size_t kNoteBytes = 20'000;
/// Chromium opens no longer address.
constexpr std::size_t kLinkCharacters = 2'000'000;
/// A file as it is dropped, and also what a link, file or archive may unpack to.
constexpr std::size_t kFileBytes = 500'000'000;

/// Autosaves that the browser keeps, the newest first. What a user saves by name is never dropped.
constexpr int kAutosaves = 60;
constexpr std::int64_t kAutosaveBytes = 1'000'000'000;

}  // namespace thetalab::limits
