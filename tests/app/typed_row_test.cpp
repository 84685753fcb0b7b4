#include "app/typed_row.h"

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
