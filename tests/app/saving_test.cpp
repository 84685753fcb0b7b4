#include "document/codec.h"
#include "document/presets.h"
#include "model/limits.h"
#include "support/rig.h"

using namespace thetalab;
using namespace thetalab::app;
using thetalab::testing::Rig;

namespace {

struct Written {
  std::string id;
  Keeping keeping;
  Document document;
};

void start(Rig& rig, const std::string& fragment) {
  rig.act(Receive{"storage", Packet(Json{{"tab", "a"}})});
  rig.act(Receive{"address", Packet(Json("https://example.org/" + fragment))});
}

void retitle(Rig& rig, const std::string& title) {
  rig.act(Edit{"Title", [title](Document& document) { document.title = title; }});
}

/// Lets the timer run out, and returns all that was written since the last call.
std::vector<Written> writes(Rig& rig) {
  rig.act(Receive{"storage", Packet(Json{{"due", true}})});
  std::vector<Written> all;
  for (const Effect& effect : std::exchange(rig.effects, {})) {
    if (effect.channel != "storage-write") continue;
    const Field record(effect.packet);
    all.push_back({record["id"].text(), record["keeping"].choice<Keeping>(), decode(record["body"].bytes().span())});
  }
  return all;
}

}  // namespace

TEST_CASE("a link needs no record until it is edited, and opening another writes the edit first") {
  Rig rig;
  start(rig, "#preset=and");
  CHECK(writes(rig).empty());
  retitle(rig, "Mine");
  rig.act(OpenSource{"or"});
  const std::vector<Written> all = writes(rig);
  REQUIRE(all.size() == 2);
  CHECK(all[0].document.title == "Mine");
  CHECK(all[0].keeping == Keeping::Automatic);
  CHECK(all[1].keeping == Keeping::Passing);
  CHECK(all[0].id != all[1].id);
  CHECK(writes(rig).empty());
}

TEST_CASE("an embedded lab never touches the storage") {
  Rig rig;
  start(rig, "#embed&preset=and");
  retitle(rig, "Mine");
  rig.act(OpenSource{"or"});
  rig.act(Save{});
  for (const Effect& effect : rig.effects) CHECK_FALSE(effect.channel.starts_with("storage"));
}

TEST_CASE("a damaged record says so and changes nothing") {
  Rig rig;
  start(rig, "");
  const Document before = rig.state.document;
  std::vector<std::uint8_t> body = encode(openPreset("or"), Saved::Everything, Packing::Quick).copy();
  body[body.size() / 2] ^= 1;
  PacketWriter out;
  rig.act(Receive{"storage", out.finish({{"found", {{"rows", ""}, {"body", out.add(Bytes(body))}}}})});
  CHECK(rig.state.notice.text.contains("damaged"));
  CHECK(rig.state.document == before);
}

TEST_CASE("the bound on bytes counts shared rows once, and spares named saves and the present work") {
  constexpr std::int64_t kThird = limits::kAutosaveBytes / 3;
  const auto entry = [](const char* id, const char* rows, Keeping keeping = Keeping::Automatic) {
    return SavedEntry{.id = id, .keeping = keeping, .rows = rows, .rowBytes = kThird};
  };
  const SavedEntry entries[] = {entry("1", "a"),
                                entry("2", "a"),
                                entry("3", "b"),
                                entry("4", "c"),
                                entry("5", "d"),
                                entry("6", "e"),
                                entry("7", "f", Keeping::Named)};
  CHECK(surplusOf(entries, "6") == std::vector<std::string>{"5"});
}

TEST_CASE("links made during training keep their weights until it ends") {
  Rig rig;
  start(rig, "");
  rig.act(Train{});
  rig.act(Share{});
  const std::string copied = rig.state.sharing.link(LinkKind::Exact).text;
  while (rig.state.run.record.progress.steps == 0) rig.tick();
  CHECK(rig.state.sharing.link(LinkKind::Exact).text == copied);
  rig.finish(Pause{});
  CHECK(rig.state.sharing.link(LinkKind::Exact).text == rig.call("link").get<std::string>());
}
