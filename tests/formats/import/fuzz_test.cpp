// Damaged files must load or be refused with an Error. The sanitizers catch everything else.
#include <cstdlib>

#include "document/presets.h"
#include "formats/import/adopt/adopt.h"
#include "formats/import/preview.h"
#include "formats/import/samples.h"

using namespace thetalab;
using namespace thetalab::importing;
using namespace thetalab::importing::samples;
using namespace std::string_literals;

namespace {

Bytes damaged(const Bytes& original, Rng& rng) {
  constexpr char kTelling[] = ",;\t \n\r\"#.-e0129()\0\1\5\x0e\x7f\xff";
  std::vector<std::uint8_t> bytes = original.copy();
  for (int edits = 1 + rng.below(4); edits > 0 && !bytes.empty(); --edits) {
    const auto at = bytes.begin() + rng.below(static_cast<int>(bytes.size()));
    const auto telling = static_cast<std::uint8_t>(kTelling[rng.below(sizeof kTelling)]);
    const int kind = rng.below(12);
    if (kind < 5) *at = telling;
    if (kind == 5 || kind == 6) *at ^= 1 << rng.below(8);
    if (kind == 7 || kind == 8) bytes.insert(at, telling);
    if (kind == 9 || kind == 10) bytes.erase(at, at + std::min<std::ptrdiff_t>(1 + rng.below(8), bytes.end() - at));
    if (kind == 11) bytes.erase(at, bytes.end());
  }
  return bytes;
}

/// Damages the first file. FUZZ_ROUNDS asks for a longer run.
void fuzz(std::vector<File> files) {
  const char* asked = std::getenv("FUZZ_ROUNDS");
  const int rounds = static_cast<int>(parseNumber(asked != nullptr ? asked : "").value_or(400));
  const Document start = openPreset("xor");
  const Bytes original = files[0].bytes;
  int loaded = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    CAPTURE(seed);
    Rng rng(seed);
    files[0].bytes = damaged(original, rng);
    Offer offer;
    try {
      const Importer importer = opened(files);
      pack(previewOf(importer)).text();
      offer = importer.offer();
      if (importer.weights() != nullptr) adoptWeights(start, *importer.weights(), nullptr);
      ++loaded;
    } catch (const Error&) {
      continue;
    }
    const Packet packet = pack(offer);
    offer = unpackOffer(Field(packet));  // which refuses any number that is not finite
    if (const auto* data = std::get_if<OfferedData>(&offer.content)) validate(adoptData(start, *data, "").document);
  }
  CHECK(loaded > 0);
  CHECK(loaded < rounds);
}

}  // namespace

TEST_CASE("fuzz: text tables") {
  fuzz({{"a.csv",
         bytesOf("Title\n\nid,a,\"b \"\"c\"\"\",label\n1,1.5,\"x,\ny\",p\n2,NA,z,q\n3,-2e3,z,p\nTotal,4,,\n")}});
  fuzz({{"a.csv", bytesOf("sep=;\n# a;b\n1.234,5 €;(2)\n3,5 €;4-\n7 €;1 000\n")}});
  fuzz({{"a.txt", bytesOf(" 0 0  0\n 0 1  1\n 1 0  1\n 1 1  0\n")}});
}

TEST_CASE("fuzz: MAT-files") {
  fuzz({fixture("kinds.mat")});
  fuzz({fixture("splits.mat")});
}

TEST_CASE("fuzz: Octave's text") {
  fuzz({{"a.mat",
         bytesOf("# name: Theta1\n# type: matrix\n# rows: 2\n# columns: 3\n 1 2 3\n 4 5 6\n"
                 "# name: Theta2\n# type: matrix\n# ndims: 2\n 1 3\n1\n2\n3\n# name: c\n# type: scalar\n1\n")}});
}

TEST_CASE("fuzz: NumPy") {
  fuzz({fixture("fortran.npy"), fixture("names.npy")});
  fuzz({fixture("names.npy"), fixture("fortran.npy")});
  fuzz({npy("W1", "2, 1", {1, 2}), npy("b1", "1,", {3})});
}

TEST_CASE("fuzz: IDX") {
  fuzz({{"images", bytesOf("\0\0\x08\x03\0\0\0\2\0\0\0\2\0\0\0\2\0\1\2\3\4\xff\6\7"s)}, npy("y", "2,", {0, 1})});
}
