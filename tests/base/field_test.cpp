#include "base/field.h"

#include <limits>

#include "base/packet_writer.h"
#include "support/checks.h"

using namespace thetalab;

TEST_CASE("a field names the path of a bad value") {
  const Packet packet = Packet::parse(R"({"a": {"b": [1, 2.5, "x"]}, "rows": [[1, 2], [3]]})");
  const Field root(packet);
  const auto items = root["a"]["b"].items();
  CHECK(items[0].integer() == 1);
  CHECK_REFUSED(items[1].integer(), "a.b[1] must be a whole number");
  CHECK_REFUSED(items[2].number(), "a.b[2] must be a number");
  CHECK_REFUSED(items[0].integer(2, 8192), "must be from 2 to 8,192, not 1");
  CHECK_REFUSED(root["c"]["d"].text(), "c.d is missing");
  CHECK_REFUSED(root["rows"].matrix(), "rows[1] has 1 numbers, but the first row has 2");
  CHECK_REFUSED(root.allowOnly({"a"}), "no field \"rows\"");
}

TEST_CASE("matrices travel as blobs, through nested packets, without being copied") {
  const Matrix matrix(2, 2, std::vector<float>{1, 2, 3, 4});
  PacketWriter inner;
  const Packet nested = inner.finish({{"x", inner.add(matrix)}});
  PacketWriter outer;
  const Packet sent = outer.finish({{"first", outer.add(Bytes({7}))}, {"nested", outer.add(nested)}});
  const Packet received = Packet::parse(sent.text(), sent.blobs());
  CHECK(Field(received)["nested"]["x"].matrix() == matrix);
  CHECK(Field(received)["first"].bytes()[0] == 7);
}

TEST_CASE("hostile packets are refused") {
  CHECK_REFUSED(Packet::parse(std::string(100000, '[')), "nests more than");
  CHECK(Packet::parse("\"" + std::string(100, '[') + "\"").head().is_string());
  const Packet wrongSize = Packet::parse(R"({"$matrix":0,"rows":2,"columns":2,"element":"double"})", {Bytes({1})});
  CHECK_REFUSED(Field(wrongSize).matrix(), "wrong amount");
  PacketWriter out;
  const Packet infinite = out.finish(out.add(Matrix(1, 2, std::vector{0.0, std::numeric_limits<double>::infinity()})));
  CHECK_REFUSED(Field(infinite, "x").matrix(), "x[0][1] must be a finite number");
}
