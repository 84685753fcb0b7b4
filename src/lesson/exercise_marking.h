// Marks hand-ins against the instructor's own copy of an exercise. Nothing that a hand-in claims is believed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/goal.h"

namespace thetalab::lesson {

struct FoundLink {
  int line = 0;  ///< from 1
  /// From "#lab=" to the next link. A link knows its own length, so the words and line breaks in here do no harm.
  std::string_view text;
  /// The few words before it on its line, such as "Bob", if there are any.
  std::string_view label;
};

/// Every link to an experiment in any text, such as mails, a chat or a spreadsheet's cells.
std::vector<FoundLink> findLinks(std::string_view text);

/// Opens the link that the class was given. Throws, naming the cause, if it is a hand-in or cannot be marked against.
Document openOwnCopy(std::string_view link);

enum class Outcome : std::uint8_t { Met, Unmet, Changed, OtherExercise, Damaged };
std::span<const Name> namesOf(Outcome);

struct Mark {
  int line = 0;
  std::string student;
  Outcome outcome = Outcome::Damaged;
  std::string remark;
  std::string network;  ///< such as "2-2-1"
  std::optional<Evaluation> evaluation;
  std::optional<Document> work;  ///< none if it is damaged
  std::uint32_t identity = 0;    ///< of its work
  std::string flags;             ///< what it has in common with others
};

/// Equal for documents with the same contents.
std::uint32_t identityOf(const Document& document);

/// A hand-in that has been read, but not yet scored.
struct Entry {
  Mark mark;
  /// The instructor's data and goal with the student's network. None if the mark is already final.
  std::optional<Document> attempt;
};

Entry readHandIn(const Document& own, const FoundLink& link);
/// `evaluation` is of the entry's attempt.
Mark finishMark(const Entry& entry, Evaluation evaluation);
/// Points out a name that comes twice, and weights that come under two names. `marks` are in the order of their lines.
void flagRepeats(std::span<Mark> marks, const Document& own);
/// Sorts names without regard to case, or to the accents of Latin-1.
std::string nameKeyOf(std::string_view name);

}  // namespace thetalab::lesson
