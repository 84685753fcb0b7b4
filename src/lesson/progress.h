// How far the learner has come, which the browser keeps between visits.
#pragma once

#include <bitset>
#include <map>
#include <string>

#include "base/field.h"
#include "model/limits.h"

namespace thetalab::lesson {

struct Bookmark {
  int step = 0;
  std::bitset<limits::kLessonSteps> done;
  bool isFinished = false;
  bool operator==(const Bookmark&) const = default;
};

/// By lesson id. A lesson that was never opened has no entry.
using Progress = std::map<std::string, Bookmark>;

Packet packetOf(const Progress& progress);
/// Adds what was kept, perhaps by another tab. Nothing that either has done is lost, and `progress` keeps its places.
void merge(Progress& progress, const Field& kept);

}  // namespace thetalab::lesson
