// A seeded monkey. It acts on the state directly, and also presses whatever controls are on screen, so it reaches every
// panel without being told of it. MONKEY_ACTIONS sets how long it goes on, and MONKEY_SEED where it starts.
#include <cstdlib>
#include <set>

#include "app/network_edits.h"
#include "base/rng.h"
#include "document/codec.h"
#include "document/link.h"
#include "document/presets.h"
#include "formats/import/importer.h"
#include "support/rig.h"
#include "ui/figures.h"
#include "ui/frontend.h"

using namespace thetalab;
using namespace thetalab::app;

namespace {

constexpr int kActionsPerRound = 100;
/// Larger networks are slow under the sanitizers, and take the same paths.
constexpr double kMostWork = 3000;

const std::vector<std::string> kTyped = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         "-1",
                                         "0.5",
                                         "7",
                                         "1e15",
                                         "-1e15",
                                         "1e-300",
                                         "1e9",
                                         "",
                                         "not a number",
                                         "1,5",
                                         "x1 xor x2, a and c",
                                         "[1 2; 3 4]",
                                         "<b>=1+1</b>"};
const std::vector<std::string> kKeys = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Delete"};
const std::vector<std::string> kTables = {
    "a,b,y\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n",
    "size;colour;kind\n1,5;red;x\n2,5;blue;y\n;red;z\n4,0;green;x\n3,1;blue;y\n0,2;red;z\n",
    "1 2.5\n2 4.1\n3 6.7\n4 8.3\n5 9.9\n",
    "nothing useful",
};
const ui::Vec kScreens[] = {{1280, 720}, {390, 844}, {820, 1100}, {1920, 1080}, {320, 240}};

int setting(const char* name, int otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : static_cast<int>(parseNumber(text).value());
}

Bytes bytesOf(const std::string& text) { return std::vector<std::uint8_t>(text.begin(), text.end()); }

bool showsNonNumber(const std::string& text) {
  const auto isLetter = [&](std::size_t at) {
    return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
  };
  for (const char* word : {"nan", "inf"}) {
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      if (!isLetter(at - 1) && !isLetter(at + 3)) return true;
    }
  }
  return false;
}

class Monkey {
 public:
  explicit Monkey(int seed)
      : rng_(seed),
        frontend_(testing::readFile("dist/inter-regular.ttf"), testing::readFile("dist/inter-semibold.ttf")) {
    rig_.state.exporting.drawFigure = ui::figureSvg;
  }

  void playRound() {
    rig_.state.history = {};
    const Document start = rig_.state.document;
    frontend_.viewport = {pick(kScreens), 1, rng_.below(2) == 0, rng_.below(2) == 0};
    for (int action = 0; action < kActionsPerRound; ++action) {
      rng_.below(6) == 0 ? useControl() : actDirectly();
      answerEffects();
      keepSmall();
      REQUIRE(std::ranges::all_of(rig_.state.document.weights, [](double weight) { return std::isfinite(weight); }));
      REQUIRE_MESSAGE(!rig_.state.notice.text.starts_with("Something went wrong"), rig_.state.notice.text);
    }
    REQUIRE(decode(encode(rig_.state.document).span()).weights.copy() == rig_.state.document.weights.copy());
    rig_.act(LeaveLesson{});
    rig_.act(CancelSweep{});
    rig_.finish(Pause{});
    const std::size_t steps = rig_.state.history.undo.size();
    for (std::size_t step = 0; step < steps; ++step) rig_.act(Undo{});
    REQUIRE(rig_.state.document == start);
    for (std::size_t step = 0; step < steps; ++step) rig_.act(Redo{});
    rig_.act(Edit{"Unlock", [](Document& document) { document.restrictions = {}; }});
  }

 private:
  template <class Items>
  auto pick(const Items& items) -> std::remove_cvref_t<decltype(items[0])> {
    return items[rng_.below(static_cast<int>(std::size(items)))];
  }

  void actDirectly() {
    const State& state = rig_.state;
    const int layer = rng_.below(state.document.network.layerCount());
    const ParameterPlace place = state.layout.placeOf(rng_.below(state.layout.count));
    const std::function<void()> kinds[] = {
        [&] { rig_.act(ToggleTraining{}); },
        [&] { rig_.act(Step{}); },
        [&] { rig_.tick(); },
        [&] { rig_.tick(); },
        [&] { rig_.act(Undo{}); },
        [&] { rig_.act(Redo{}); },
        [&] { rng_.below(2) == 0 ? rig_.act(Reset{}) : rig_.act(Scrub{rng_.below(8)}); },
        [&] { rig_.act(SetWeight{place, rng_.normal() * std::pow(10, rng_.below(4) == 0 ? 14 : 1)}); },
        [&] {
          rig_.act(SelectPart{rng_.below(2) == 0 ? Part::parameter(place) : Part::unit(place.layer, place.unit)});
        },
        [&] { rig_.act(AddLayer{layer, static_cast<LayerKind>(rng_.below(4))}); },
        [&] { rig_.act(RemoveLayer{layer}); },
        [&] { changeSettings(); },
        [&] { rig_.act(OpenSource{pick(presets()).id}); },
        [&] { openLink(); },
        [&] { rig_.act(Receive{"import-files", Packet(Json{{"name", "table.csv"}, {"size", 50}})}); },
        [&] { rig_.act(ShowDialog{}); },
        [&] {
          rng_.below(8) == 0 ? rig_.crashWorker() : rig_.act(PadDraw{{{{0.2F, 0.2F}, {0.7F, 0.3F}, {0.4F, 0.9F}}}});
        },
        [&] { takeLesson(); },
    };
    pick(kinds)();
  }

  void changeSettings() {
    TrainingSettings settings = rig_.state.document.training;
    settings.optimizer = static_cast<Optimizer>(rng_.below(6));
    settings.precision = static_cast<Precision>(rng_.below(2));
    settings.rate = std::pow(10, rng_.uniform(-3, 6));
    settings.batch = rng_.below(6);
    rig_.act(Edit{"Settings", [settings](Document& document) { document.training = settings; }});
  }

  void openLink() {
    std::string link = "#" + fragmentOf(rig_.state.document);
    if (rng_.below(3) == 0) link.resize(1 + rng_.below(static_cast<int>(link.size())));
    rig_.act(OpenSource{rng_.below(6) == 0 ? "#dataset=spiral&networkShape=3,2&seed=0.5" : link});
  }

  void takeLesson() {
    const Lessons& lessons = rig_.state.lessons;
    if (!lessons.course) return answerLessonFile("index");
    if (rng_.below(3) == 0) return rig_.act(OpenLesson{pick(lessons.course->lessons).id});
    const char* requests[] = {"go", "solve", "restore", "hint", "answer", "leave", "finish"};
    const Json request = {{"request", pick(requests)}, {"step", rng_.below(6)}, {"choice", 0}, {"watches", true}};
    rig_.act(Receive{"lesson", Packet(request)});
  }

  void pass() {
    for (const Action& action : frontend_.pass(rig_.state)) rig_.act(action);
    const std::optional<Packet> changes = frontend_.takeMirrorChanges();
    if (!changes) return;
    for (const Json& node : changes->head()["changed"]) {
      nodes_[node[0]] = node;
      REQUIRE_MESSAGE(!showsNonNumber(node[4].dump() + node[5].dump()), node.dump());
    }
    if (!changes->head().contains("order")) return;
    order_ = changes->head()["order"].get<std::vector<std::string>>();
    std::set<std::string> seen;
    for (const std::string& id : order_) REQUIRE_MESSAGE(seen.insert(id).second, "Two controls have the id " << id);
  }

  void send(const char* type, const std::string& target, const std::string& text = {}) {
    const double x = rng_.uniform(0, frontend_.viewport.size.x);
    const Packet event(Json{{"type", type}, {"target", target}, {"text", text}, {"points", {x, rng_.uniform(0, 700)}}});
    frontend_.input.receive(Field(event));
    pass();
  }

  void useControl() {
    pass();
    // The end of the order holds any open dialog, which is where a user would be.
    const int reach =
        rig_.state.view.dialog.empty() ? static_cast<int>(order_.size()) : std::min<int>(40, order_.size());
    for (int attempt = 0; attempt < 20; ++attempt) {
      const std::string id = order_[order_.size() - 1 - rng_.below(reach)];
      const std::string role = nodes_[id][2];
      if (!nodes_[id][5].dump().contains("data-control")) continue;
      if (role == "combobox") return send("change", id, concat(rng_.below(static_cast<int>(nodes_[id][6].size()))));
      if (role == "range") return send("change", id, concat(rng_.below(4)));
      if (role == "spinbutton" || role.starts_with("text")) return send("change", id, pick(kTyped));
      if (role != "slider" && role != "surface") return send("click", id);
      if (rng_.below(2) == 0) return send("key", id, pick(kKeys));
      for (const char* type : {"down", "move", "up"}) send(type, id);
      return;
    }
  }

  /// Plays the browser's part. Downloads fail, since the digits would make every round slow.
  void answerEffects() {
    for (const Effect& effect : std::exchange(rig_.effects, {})) {
      const Json& head = effect.packet.head();
      if (effect.channel == "download" && rng_.below(2) == 0) {
        rig_.act(Receive{"download", Packet(Json{{"path", head["path"]}, {"failure", "a test cut it"}})});
      }
      if (effect.channel.starts_with("importer") && head.is_object()) answerImporter(effect);
      if (effect.channel == "lesson-file") answerLessonFile(head.get<std::string>());
    }
  }

  void answerImporter(const Effect& effect) {
    const Field request(effect.packet);
    PacketWriter out;
    Json reply = {{"id", request["id"].integer()}};
    try {
      if (request["accept"]) {
        reply["offer"] = out.add(pack(importer_.offer()));
      } else {
        const importing::Choices choices = importing::readChoices(request["options"]);
        effect.channel == "importer-open" ? importer_.open({{"table.csv", bytesOf(pick(kTables))}}, choices)
                                          : importer_.choose(choices);
        reply["preview"] = out.add(pack(importing::previewOf(importer_)));
      }
    } catch (const Error& failure) {
      reply["error"] = failure.what();
    }
    rig_.act(Receive{"importer", out.finish(std::move(reply))});
  }

  void answerLessonFile(const std::string& name) {
    const Json contents = Json::parse(testing::readText(concat("dist/lessons/", name, ".json")));
    rig_.act(Receive{"lesson-file", Packet(Json{{"name", name}, {"contents", contents}})});
  }

  void keepSmall() {
    const State& state = rig_.state;
    if (state.sweep.isRunning() && state.sweep.epochs > 3) rig_.act(StartSweep{state.sweep.varied, 2});
    // A network for digits may stay, and use the pad, since its data never arrive.
    if (state.data.rows ? forwardWork(state.layout) > kMostWork : state.layout.count > 11'000)
      rig_.act(OpenSource{"learn-xor"});
  }

  Rng rng_;
  testing::Rig rig_;
  ui::Frontend frontend_;
  importing::Importer importer_;
  std::map<std::string, Json> nodes_;
  std::vector<std::string> order_;
};

}  // namespace

TEST_CASE("random actions cause no crash and no NaN, and undo always returns to the start") {
  Monkey monkey(setting("MONKEY_SEED", 1));
  for (int round = 0; round < setting("MONKEY_ACTIONS", 1500) / kActionsPerRound; ++round) {
    CAPTURE(round);
    monkey.playRound();
  }
}
