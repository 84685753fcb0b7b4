#include "app/typed_row.h"

#include <set>

#include "support/rig.h"

using namespace thetalab;
using thetalab::testing::Rig;

TEST_CASE("a typed row's target is the network's answer, in the table's own labels") {
  for (const int off : {0, -1}) {
    Rig rig;
    const Json data = {{"x", {-1, 1}}, {"y", {off, 1}}, {"inputs", {"size"}}};
    rig.call("open", {{"source", {{"data", data}, {"weights", Json::parse(R"([{"W": [[1]], "b": [0]}])")}}}});
    rig.act(app::TypeCell{0, "0.2"});  // σ(0.2) = 0.55, and tanh 0.2 = 0.2
    CHECK(rig.state.selection.visitor.value().y.at(0, 0) == 1);
    rig.act(app::TypeCell{0, "-0.2"});
    CHECK(rig.state.selection.visitor.value().y.at(0, 0) == off);
  }
}

TEST_CASE("another row comes round to every row of a table, whatever its length") {
  for (const int rows : {1, 2, 3, 30, 150, 7919}) {
    std::set<int> seen;
    for (int row = 0; seen.insert(row).second;) row = app::rowAfter(row, rows);
    CHECK(std::ssize(seen) == rows);
    CHECK(*seen.rbegin() == rows - 1);
  }
}
