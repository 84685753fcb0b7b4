#include "engine/rig.h"

using namespace thetalab;
using namespace thetalab::engine;
using namespace thetalab::testing;

namespace {

struct XorRig : Rig {
  XorRig() : Rig(gateData({0, 1, 1, 0})) {}
  Job job = jobOf(denseNetwork({2, 3, 1}), {.rate = 1});
};

std::vector<std::uint32_t> idsOf(const std::vector<Reply>& replies) {
  std::vector<std::uint32_t> ids(replies.size());
  std::ranges::transform(replies, ids.begin(), &Reply::id);
  return ids;
}

using Ids = std::vector<std::uint32_t>;

}  // namespace

TEST_CASE_FIXTURE(XorRig, "at most one snapshot goes unacknowledged, but the final one never waits") {
  send(1, Train{1, job});
  const std::vector<Reply> first = work(30);
  REQUIRE(first.size() == 1);
  CHECK_FALSE(std::get<Snapshot>(first[0].body).stopped);
  send(1, Acknowledge{});
  CHECK(work(30).size() == 1);
  send(1, Pause{});
  CHECK(finish().stopped == Stop::Paused);
}

TEST_CASE_FIXTURE(XorRig, "questions are answered during an endless Train, and before trials") {
  send(1, Train{1, job});
  work(30);
  send(2, Trial{job, {.steps = 3}});
  send(3, Evaluate{job});
  send(4, ComputeGradient{job});
  send(5, CheckGradient{job, Mistake::MissingMean});
  const std::vector<Reply> replies = work(40);
  REQUIRE(idsOf(replies) == Ids{3, 4, 5, 2});
  CHECK(std::get<Evaluation>(replies[0].body).train.predicted.size() == 4);
  CHECK(std::get<Gradient>(replies[1].body).values.size() == 13);
  CHECK_NEAR(std::get<GradientCheck>(replies[2].body).relativeDifference, 0.6, 1e-6);
  CHECK(std::get<TrialResult>(replies[3].body).last.progress.steps == 3);
}

TEST_CASE_FIXTURE(XorRig, "cancelled, replaced and outdated requests get no answer") {
  send(1, Evaluate{job});
  send(2, Evaluate{job});
  send(3, Train{1, job});
  send(4, Train{2, job, {.steps = 1}});
  send(1, Cancel{});
  CHECK(idsOf(work()) == Ids{4, 2});
  send(5, Train{3, job});
  send(6, Evaluate{job});
  send(0, UseData{gateData({0, 0, 0, 1})});
  CHECK(work().empty());
}

TEST_CASE_FIXTURE(XorRig, "another run starts from the progress that it is given") {
  send(1, Train{7, job, {.epochs = 2}, {10, 40, 10, 10, 1}});
  const Snapshot last = finish();
  CHECK(last.progress.steps == 12);
  CHECK(last.progress.epochs == 12);
  CHECK(last.curve.front().epochs == 10);
}

TEST_CASE_FIXTURE(XorRig, "a job that does not fit is refused with its cause, and the worker carries on") {
  const auto refusal = [&](const Job& bad) {
    send(1, Train{9, bad, {.steps = 1}});
    send(2, Evaluate{bad});
    const std::vector<Reply> replies = work();
    CHECK(std::get<Failure>(replies[0].body).message == std::get<Failure>(replies[1].body).message);
    return std::get<Failure>(replies[0].body).message;
  };
  CHECK(refusal(jobOf(denseNetwork({3, 1}))) == "The network takes 3 inputs, but the data have 2.");
  CHECK(refusal({job.network, std::vector(2, 0.0)}) == "The network has 13 parameters, but 2 weights were given.");
  CHECK(refusal({job.network, std::vector(13, 1e16)}).starts_with("Every weight must be a number within"));
  CHECK(train(job, {.steps = 1}).stopped == Stop::Done);
}
