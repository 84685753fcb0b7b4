#include "nn/budget.h"

#include <chrono>

namespace thetalab {

double steadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Budget::runRound(int& next, int count, Work each, Crew::Task task, void* context) {
  constexpr Work kRoundPerThread = 100'000'000;
  const Work tasks = std::max<Work>(1, kRoundPerThread / each) * crew_->size();
  const int end = static_cast<int>(std::min<Work>(count, next + tasks));
  crew_->run(next, end, task, context);
  spend((end - next) * each);
  next = end;
}

}  // namespace thetalab
