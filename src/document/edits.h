// Changes to a document that must keep several of its parts in step. Each throws if the result would be invalid.
#pragma once

#include <span>

#include "document/document.h"

namespace thetalab {

/// The weights that the seed and the starting scheme give. Frozen weights keep their values.
void redrawWeights(Document& document);

/// Replaces the architecture, whose layers correspond one to one with the present ones. Every weight whose two ends
/// still exist keeps its value, and new ones are drawn from the seed.
void reshapeNetwork(Document& document, const Architecture& network);
/// Inserts a hidden layer before layer `index`. Other layers keep the weights that still fit.
void insertLayer(Document& document, int index, const Layer& layer);
void removeLayer(Document& document, int index);

/// Replaces the data, and fits the network's input and output to them, keeping what weights it can. Only unrelated data
/// with another count of inputs start every weight afresh.
void replaceData(Document& document, DataSpec data);

void setWeight(Document& document, int index, double value);
/// Freezes or thaws parameters [first, first + count).
void setFrozen(Document& document, int first, int count, bool frozen);

/// A copy whose weights keep only `bits` significant bits each, from 2 to 24, and so make a shorter link. At 8 bits no
/// weight moves by more than 0.4%.
Document withRoundedWeights(const Document& document, int bits);

}  // namespace thetalab
