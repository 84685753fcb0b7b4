#include "document/codec.h"

#include <zlib.h>

#include <cstring>

#include "document/container.h"
#include "document/documents.h"
#include "document/link.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

constexpr int kVersionAt = 3;
constexpr int kChecksumAt = 4;
constexpr int kCheckedFrom = 8;
constexpr int kUnpackedSizeAt = 12;

std::vector<std::uint8_t> withSoundChecksum(std::vector<std::uint8_t> bytes) {
  const auto checksum = static_cast<std::uint32_t>(crc32_z(0, &bytes[kCheckedFrom], bytes.size() - kCheckedFrom));
  std::memcpy(&bytes[kChecksumAt], &checksum, sizeof checksum);
  return bytes;
}

std::vector<std::uint8_t> claimingToUnpackTo(const Bytes& sound, std::uint32_t size) {
  std::vector<std::uint8_t> bytes = sound.copy();
  std::memcpy(&bytes[kUnpackedSizeAt], &size, sizeof size);
  return withSoundChecksum(std::move(bytes));
}

/// Whether it opened. Anything that opens must be usable, and anything else must fail with our own kind of error.
bool opensOrIsRefused(std::span<const std::uint8_t> bytes) {
  Document document;
  try {
    document = decode(bytes);
  } catch (const Error&) {
    return false;
  }
  if (!assetOf(document.data)) CHECK(buildDataset(document.data).shape.size() == document.network.input.size());
  CHECK(same(decode(encode(document).span()), document));
  return true;
}

void collect(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& child : value) collect(child, all);
}

}  // namespace

TEST_CASE("links of version 1 open as they always did") {
  std::vector<Document> expected = elaborateDocuments();
  expected.push_back(expected.back());
  const Packet fixtures = Packet::parse(readText("tests/document/version1.json"));
  const std::vector<std::string> links = Field(fixtures).texts();
  REQUIRE(links.size() == expected.size());
  // The last holds the setup alone, so it also fixes the weights that a seed draws.
  for (std::size_t i = 0; i < links.size(); ++i) CHECK(same(openLink(links[i]), expected[i]));
  CHECK(openLink(links.back()).weights[0] == -0x1.20efb8p-3);
}

TEST_CASE("matrices of every element and any length come back exactly") {
  Rng rng(2);
  std::vector<double> numbers(70'000);
  for (double& number : numbers) number = rng.normal();
  PacketWriter out;
  Json head = {out.add(Matrix(1, 70'000, numbers)), out.add(Matrix(1, 3, std::vector{1.0, -0.0, 0x1p-149})),
               out.add(Matrix(1, 2, std::vector{0.1F, 3e38F})), out.add(Matrix(0, 4, std::vector<double>())),
               out.add(Bytes({1, 2, 3}))};
  const Packet packet = out.finish(std::move(head));
  const Packet back = unseal(seal(packet).span());
  CHECK(back.head() == packet.head());
  CHECK(std::ranges::equal(back.blobs(), packet.blobs(), std::ranges::equal));
}

TEST_CASE("each way of being unreadable has its own message") {
  const Bytes sound = encode(openPreset("xor"));
  CHECK(looksEncoded(sound.span()));
  CHECK_REFUSED(decode(sound.span().first(sound.size() - 1)), "cut short");
  CHECK_REFUSED(decode(sound.span().subspan(1)), "not a ThetaLab experiment");
  std::vector<std::uint8_t> bytes = sound.copy();
  bytes.back() ^= 1;
  CHECK_REFUSED(decode(bytes), "damaged");
  bytes[kVersionAt] = 2;
  CHECK_REFUSED(decode(bytes), "newer version");
  CHECK_REFUSED(decode(claimingToUnpackTo(sound, 4'000'000'000)), "4,000 MB, which is past the limit of 500 MB");

  PacketWriter out;
  Json zeros = out.add(Bytes(std::vector<std::uint8_t>(2'000'000)));
  CHECK_REFUSED(decode(claimingToUnpackTo(seal(out.finish(std::move(zeros))), 1000)), "damaged");
}

TEST_CASE("fuzz: changed bytes beneath a sound checksum") {
  Rng rng(11);
  for (const Document& document : elaborateDocuments()) {
    const Bytes sound = encode(document);
    for (int trial = 0; trial < 150; ++trial) {
      std::vector<std::uint8_t> bytes = sound.copy();
      for (int flips = 1 + rng.below(2); flips > 0; --flips) bytes[rng.below(std::ssize(bytes))] ^= 1 << rng.below(8);
      opensOrIsRefused(withSoundChecksum(std::move(bytes)));
    }
  }
}

TEST_CASE("fuzz: any value of the setup replaced by another") {
  const Json oddities =
      Json::parse(R"([null,true,-1,0,1,2,3,0.5,29,1e10,1e300,"","pixel","float","linear",[],[[]],[0],{}])");
  Rng rng(12);
  int openedCount = 0;
  for (const Document& document : elaborateDocuments()) {
    const Packet sound = unseal(encode(document).span());
    for (int trial = 0; trial < 200; ++trial) {
      Json head = sound.head();
      std::vector<Json*> values;
      collect(head, values);
      const Json other =
          rng.below(4) == 0 ? *values[rng.below(std::ssize(values))] : oddities[rng.below(std::ssize(oddities))];
      *values[rng.below(std::ssize(values))] = other;
      openedCount += opensOrIsRefused(seal(Packet(head, sound.blobs())).span()) ? 1 : 0;
    }
  }
  CHECK(openedCount > 30);
}
