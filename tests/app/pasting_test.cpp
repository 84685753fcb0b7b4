#include "document/link.h"
#include "document/presets.h"
#include "formats/export/markup.h"
#include "support/rig.h"

using namespace thetalab;
using thetalab::testing::Rig;

namespace {

/// Returns whether the lab took it for a link.
bool paste(Rig& rig, const std::string& text) {
  PacketWriter out;
  rig.effects.clear();
  rig.act(app::Receive{"pasted", out.finish(out.add(exporting::bytesOf(text)))});
  return !std::ranges::contains(rig.effects, "pasted-no-link", &app::Effect::channel);
}

}  // namespace

TEST_CASE("a pasted link opens though mail has wrapped or bracketed it") {
  const Document xnor = openPreset("xnor");
  const std::string link = "https://example.org/#" + fragmentOf(xnor);
  for (const std::string& text :
       {link, concat("> ", link.substr(0, 70), "\r\n> ", link.substr(70)), concat("(", link, ").")}) {
    Rig rig;
    CHECK(paste(rig, text));
    CHECK(rig.state.document.weights.copy() == xnor.weights.copy());
  }
}

TEST_CASE("a pasted link to a lesson asks for it, and a table is left to the importer") {
  Rig rig;
  CHECK(paste(rig, "https://example.org/#lesson=gates"));
  CHECK(rig.state.lessons.wanted == "gates");
  CHECK_FALSE(paste(rig, "a\tb\n0\t1\n"));
}
