#include "base/packet_writer.h"
#include "model/model_json.h"
#include "support/checks.h"

using namespace thetalab;

namespace {

Architecture parsed(const std::string& json) {
  const Packet packet = Packet::parse(json);
  return readArchitecture(Field(packet));
}

Architecture sigmoids(int inputs, int hidden, int outputs) {
  return {Shape::flat(inputs), {Layer::dense(hidden, Activation::Sigmoid), Layer::dense(outputs, Activation::Sigmoid)}};
}

}  // namespace

TEST_CASE("parameter counts are the course's") {
  CHECK(layoutOf(sigmoids(2, 2, 1)).count == 9);
  CHECK(layoutOf(sigmoids(2, 3, 1)).count == 13);
  CHECK(layoutOf(sigmoids(400, 25, 10)).count == 10285);
  CHECK(layoutOf(parsed(R"({"input":[50,50,3],"layers":[{"dense":100,"activation":"relu"}]})")).layers[0].count() ==
        750100);
  CHECK(layoutOf(parsed(R"({"input":[50,50,3],"layers":[{"conv":16,"size":3,"activation":"relu"}]})"))
            .layers[0]
            .count() == 448);
}

TEST_CASE("stride, padding and pooling give the usual shapes, and places map to indices and back") {
  const Architecture network = parsed(
      R"({"input":[6,5,3],"layers":[{"conv":2,"size":3,"stride":2,"padding":1,"activation":"tanh"},{"pool":2},{"dropout":0.5}]})");
  const ParameterLayout layout = layoutOf(network);
  CHECK(layout.layers[0].output == Shape{3, 3, 2});
  CHECK(layout.layers[1].output == Shape{1, 1, 2});
  for (int index = 0; index < layout.count; ++index) CHECK(layout.indexOf(layout.placeOf(index)) == index);
  CHECK(parsed(toJson(network).dump()) == network);
}

TEST_CASE("impossible or enormous networks are refused before anything is allocated") {
  CHECK_REFUSED(parsed(R"({"input":[4],"layers":[{"pool":2}]})"), "not an image");
  CHECK_REFUSED(parsed(R"({"input":[1000000],"layers":[{"dense":8000,"activation":"relu"}]})"),
                "20,000,000 parameters");
  CHECK_REFUSED(parsed(R"({"input":[100000,100000,100000]})"), "limit of 1,000,000 inputs");
  CHECK_REFUSED(parsed(R"({"input":[2],"output":{"activation":"tanh","loss":"cross-entropy"}})"), "between 0 and 1");
  CHECK_REFUSED(parsed(R"({"input":[2],"layers":[{"dense":2,"activation":"gelu"}]})"), "Choose from sigmoid, tanh");
}
