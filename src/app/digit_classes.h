// What the lab needs to know of a network that sorts examples, and above all digits, into classes.
#pragma once

#include <optional>
#include <string>

#include "data/digit_set.h"
#include "document/document.h"

namespace thetalab::app {

/// The picture that each row of inputs makes, if it makes one.
std::optional<Shape> imageOf(const Document& document);
/// Whether the network takes a square picture in one channel and has ten outputs, so that the pad suits it.
bool readsDigits(const Document& document);

/// The digit that an output stands for. It is the output's index, unless a table's labels say otherwise: the course
/// numbers its classes from 1 to 10, and 10 is the digit 0.
int digitOfOutput(const Document& document, int output);
/// "7", "Adelie", or "0" and "1" for a single output.
std::string className(const Document& document, int index);

}  // namespace thetalab::app
