// How far the learner has come, which the browser keeps between visits.
#pragma once

#include <bitset>
#include <map>
#include <string>

#include "base/field.h"

namespace thetalab::lesson {

/// Also the most that the site's build lets a lesson have.
constexpr int kMostSteps = 30;

struct Bookmark {
  int step = 0;
  std::bitset<kMostSteps> done;
  bool isFinished = false;
  bool operator==(const Bookmark&) const = default;
};

/// By lesson id. A lesson that was never opened has no entry.
using Progress = std::map<std::string, Bookmark>;

Packet packetOf(const Progress& progress);
/// Adds what was kept, perhaps by another tab. Nothing that either has done is lost, and `progress` keeps its places.
void merge(Progress& progress, const Field& kept);

}  // namespace thetalab::lesson
