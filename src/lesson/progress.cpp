#include "lesson/progress.h"

#include <nlohmann/json.hpp>

#include "model/limits.h"

namespace thetalab::lesson {

Packet packetOf(const Progress& progress) {
  Json out = Json::object();
  for (const auto& [id, mark] : progress) {
    out[id] = {{"step", mark.step}, {"done", mark.done.to_ulong()}, {"isFinished", mark.isFinished}};
  }
  return Packet(std::move(out));
}

void merge(Progress& progress, const Field& kept) {
  for (const std::string& id : kept.keys()) {
    const Bookmark other{kept[id]["step"].integer(0, limits::kLessonSteps - 1),
                         static_cast<unsigned>(kept[id]["done"].integer()), kept[id]["isFinished"].boolean()};
    Bookmark& mark = progress.try_emplace(id, other).first->second;
    mark.done |= other.done;
    mark.isFinished = mark.isFinished || other.isFinished;
  }
}

}  // namespace thetalab::lesson
