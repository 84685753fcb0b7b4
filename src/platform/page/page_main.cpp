// The page's module: it owns the state, passes packets to `update`, and sends the effects back out.
#include <emscripten.h>
#include <imgui.h>

#include <memory>

#include "app/inbox.h"
#include "app/prediction.h"
#include "platform/page/renderer.h"
#include "platform/page/window.h"
#include "platform/port.h"
#include "ui/figures.h"
#include "ui/frontend.h"

namespace thetalab::platform {
namespace {

class Page {
 public:
  explicit Page(const Field& fonts) : frontend_(fonts["regular"].bytes(), fonts["bold"].bytes()) {
    state_.exporting.drawFigure = ui::figureSvg;
  }

  const app::State& state() const { return state_; }

  void receive(std::string_view channel, const Packet& packet) {
    if (channel == "frame") return drawFrame();
    if (channel == "input") return takeInput(Field(packet));
    if (channel == "viewport") return resize(Field(packet));
    if (channel == "context-restored") {
      renderer_ = Renderer();
      return;
    }
    dispatch(app::Receive{std::string(channel), packet});
    if (channel == "key") refresh();  // the next key may be meant for a control that this one brought up
  }

 private:
  void dispatch(const app::Action& action) {
    for (const app::Effect& effect : app::update(state_, action)) send(effect.channel, effect.packet);
  }

  /// A pass that changed the state drew the old one, so another follows.
  void refresh() {
    const std::vector<app::Action> actions = frontend_.pass(state_);
    for (const app::Action& action : actions) dispatch(action);
    if (!actions.empty()) frontend_.pass(state_);
    if (const auto changes = frontend_.takeMirrorChanges()) send("mirror", *changes);
  }

  void drawFrame() {
    refresh();
    renderer_.draw(*ImGui::GetDrawData(), frontend_.atlas(), frontend_.theme(), window_.width(), window_.height());
    window_.present();
  }

  /// A click or key is acted on within the browser's own event, where the clipboard and file picker are allowed.
  void takeInput(const Field& news) {
    using Kind = ui::ControlEvent::Kind;
    if (!frontend_.input.receive(news)) return;
    const Kind kind = frontend_.input.event.kind;
    if (kind == Kind::Down) dispatch(app::Gesture{true});
    refresh();
    if (kind == Kind::Up) dispatch(app::Gesture{false});
  }

  void resize(const Field& viewport) {
    const auto ratio = static_cast<float>(viewport["pixelRatio"].number());
    window_.resize(viewport["width"].integer(), viewport["height"].integer());
    frontend_.viewport = {{std::floor(window_.width() / ratio + 0.5F), std::floor(window_.height() / ratio + 0.5F)},
                          ratio,
                          viewport["dark"].boolean(),
                          viewport["touch"].boolean()};
    refresh();  // the mirror is zoomed at once, so its controls must move at once
  }

  Window window_;
  Renderer renderer_;
  ui::Frontend frontend_;
  app::State state_;
};

std::unique_ptr<Page> page;

/// The rows that `thetalab.predict` has written, and then its outputs.
std::vector<double> predictionInputs;
std::vector<double> predictionOutputs;

}  // namespace

void receive(std::string_view channel, const Packet& packet) {
  if (channel == "start") {
    page = std::make_unique<Page>(Field(packet));
  } else {
    page->receive(channel, packet);
  }
}

// The quick way in for `thetalab.predict`, which makes no packet. Each gives null on any failure; the script then takes
// the ordinary way, which says what is wrong.

/// Room for that many floats or doubles.
extern "C" EMSCRIPTEN_KEEPALIVE void* reserveRows(int cells) {
  try {
    predictionInputs.resize(cells);
    return predictionInputs.data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

/// The number of outputs in a row, followed by each row's outputs.
extern "C" EMSCRIPTEN_KEEPALIVE const double* predictReservedRows(int rows, int columns, bool areFloats) {
  try {
    const int units = page->state().document.network.output().units;
    predictionOutputs.resize(1 + static_cast<std::size_t>(rows) * units);
    predictionOutputs[0] = units;
    const std::span outputs = std::span(predictionOutputs).subspan(1);
    if (areFloats) {
      const std::span floats(reinterpret_cast<const float*>(predictionInputs.data()), predictionInputs.size());
      app::predictRows(page->state(), floats, columns, outputs);
    } else {
      app::predictRows<double>(page->state(), predictionInputs, columns, outputs);
    }
    return predictionOutputs.data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace thetalab::platform
