// The things that a goal can ask about an experiment. `docs/lessons.md` lists them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/field.h"
#include "document/document.h"
#include "nn/evaluation.h"

namespace thetalab::lesson {

/// What a fact can be: a number (true is 1 and false is 0), a text, or one of these two.
struct Absent {  ///< the experiment has no such thing, as a regression has no accuracy
  bool operator==(const Absent&) const = default;
};
struct Pending {  ///< it is still being worked out
  bool operator==(const Pending&) const = default;
};
using Value = std::variant<Absent, Pending, double, std::string>;

/// {"fact": name} and whichever arguments that name takes. Layers and units are numbered as on screen: layer 1 is the
/// input, and the first unit of a layer is 1.
struct Fact {
  std::string name;
  std::string of;              ///< a setting's path, a Boolean expression, or what is asked of the lab
  std::vector<double> inputs;  ///< of `output` and `sum`
  int layer = 0;               ///< 0 for the output layer
  int unit = 1;
  int from = 0;  ///< of a weight: a unit of the layer before, or 0 for the bias
};

/// All that facts are read from.
struct Situation {
  const Document& document;
  /// Of that document. Null while it is being worked out.
  const Evaluation* evaluation = nullptr;
  /// Answers the facts that only a running lab knows: `epochs`, `steps` and `lab`. Without it they are absent.
  std::function<Value(const Fact&)> lab = {};
};

/// Reads the fact's own members of an object, and leaves the others alone. Throws, naming the cause.
Fact readFact(const Field& field);
Value valueOf(const Fact& fact, const Situation& situation);

/// Whether a document alone, with its data, decides it.
bool followsFromDocument(const Fact& fact);
/// Whether it is either true or false, so that its `phrase` is a whole statement.
bool isStatement(const Fact& fact);
/// "the training accuracy", "every row is right".
std::string phrase(const Fact& fact);
/// A value of that fact as a sentence would give it: "95%", "−30".
std::string spelled(const Fact& fact, const Value& value);

}  // namespace thetalab::lesson
