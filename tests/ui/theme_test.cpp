#include "ui/theme.h"

#include <algorithm>

#include "support/checks.h"
#include "ui/plots/axis.h"

using namespace thetalab::ui;

namespace {

/// As WCAG 2 defines it.
double contrast(Color first, Color second) {
  const auto luminance = [](Color colour) {
    const auto linear = [](double byte) {
      return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue) + 0.05;
  };
  return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

}  // namespace

TEST_CASE("text and marks on the canvas meet WCAG AA in both themes") {
  CHECK_NEAR(contrast(Color::hex(0), Color::hex(0xffffff)), 21, 1e-9);
  for (const bool dark : {false, true}) {
    const Theme theme = Theme::make(dark, false);
    for (const Color ground : {theme.page, theme.paper, theme.wash}) {
      for (const Color text :
           {theme.ink, theme.muted, theme.accent, theme.good, theme.bad, theme.positive, theme.negative}) {
        CHECK(contrast(text, ground) >= 4.5);
      }
      for (const Color mark : theme.series) CHECK(contrast(mark, ground) >= 3);
    }
    CHECK(contrast(theme.onAccent, theme.accent) >= 4.5);
  }
}

TEST_CASE("an axis marks round numbers") {
  Axis linear;
  linear.include(0);
  linear.include(0.73);
  linear.settle(4, true);
  CHECK(linear.ticks().size() == 5);
  CHECK_NEAR(linear.ticks().back(), 0.8, 1e-12);

  Axis logarithmic(true);
  for (const double value : {0.0, 0.004, 0.7}) logarithmic.include(value);
  logarithmic.settle(4, true);
  CHECK_NEAR(logarithmic.ticks().front(), 0.001, 1e-15);
  CHECK_NEAR(logarithmic.shareOf(0.01), 1.0 / 3, 1e-6);
}
