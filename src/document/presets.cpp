#include "document/presets.h"

#include <algorithm>

#include "base/error.h"
#include "base/packet_writer.h"
#include "base/rng.h"
#include "data/truth_table.h"
#include "document/codec.h"
#include "document/data_json.h"
#include "document/setup.h"

namespace thetalab {
namespace {

#pragma clang diagnostic ignored "-Wc23-extensions"
/// The gallery. `docs/data.md` describes an entry.
constexpr unsigned char kTable[] = {
#embed "../../web/presets/presets.json"
};

/// An experiment file, which `make digit-reader` writes.
constexpr std::uint8_t kDigitReader[] = {
#embed "../../web/presets/digit-reader.thetalab"
};

const Json& table() {
  static const Packet kPacket = Packet::parse({reinterpret_cast<const char*>(kTable), sizeof kTable});
  return kPacket.head();
}

const Json& entryOf(std::string_view id) {
  for (const Json& group : table()) {
    for (const Json& entry : group["presets"]) {
      if (entry["id"].get_ref<const std::string&>() == id) return entry;
    }
  }
  fail("There is no preset called \"", id.substr(0, 60), "\". The gallery lists them all.");
}

/// Whether the entry needs something that JSON cannot hold.
bool isSpecial(const Json& entry, const char* name) { return entry.contains("special") && entry["special"] == name; }

/// Colour images of a disc or a square, of any size and anywhere. The target is 1 for a disc.
GivenRows discsAndSquares() {
  constexpr int kRows = 24;
  constexpr Shape kImage = {50, 50, 3};
  Rng rng(1);
  std::vector<std::uint8_t> pixels(kRows * kImage.size());
  std::vector<double> targets(kRows);
  for (int row = 0; row < kRows; ++row) {
    const int radius = 7 + rng.below(8);
    const int centreX = radius + rng.below(kImage.width - 2 * radius);
    const int centreY = radius + rng.below(kImage.height - 2 * radius);
    const int colour[] = {80 + rng.below(176), 80 + rng.below(176), 80 + rng.below(176)};
    targets[row] = row % 2;
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        if (targets[row] == 1 && x * x + y * y > radius * radius) continue;
        const int pixel = (row * kImage.height + centreY + y) * kImage.width + centreX + x;
        std::ranges::copy(colour, &pixels[pixel * kImage.channels]);
      }
    }
  }
  return {.train = {{kRows, kImage.size(), Element::Pixel, std::move(pixels)}, {kRows, 1, std::move(targets)}},
          .image = kImage,
          .targets = {{"disc"}}};
}

/// The entry's setup, laid over that of the preset which it is `like`.
Json setupIn(const Json& entry, PacketWriter& out) {
  Json setup = entry.contains("like") ? setupIn(entryOf(entry["like"].get<std::string>()), out) : Json::object();
  if (entry.contains("table")) setup["data"] = toJson(truthTableOf(entry["table"].get<std::string>(), 1), out);
  if (isSpecial(entry, "discs-and-squares")) setup["data"] = toJson(discsAndSquares(), out);
  if (entry.contains("setup")) setup.merge_patch(entry["setup"]);
  setup["title"] = entry["title"];
  return setup;
}

}  // namespace

std::span<const Preset> presets() {
  static const std::vector<Preset> kPresets = [] {
    std::vector<Preset> list;
    for (const Json& group : table()) {
      for (const Json& entry : group["presets"])
        list.push_back({entry["id"], group["group"], entry["title"], entry["summary"]});
    }
    return list;
  }();
  return kPresets;
}

Document openPreset(std::string_view id) {
  const Json& entry = entryOf(id);
  if (isSpecial(entry, "digit-reader")) return decode(kDigitReader);
  PacketWriter out;
  Json setup = setupIn(entry, out);
  const Packet packet = out.finish(std::move(setup));
  return readSetup(Field(packet, "The preset"));
}

}  // namespace thetalab
