#include "platform/reader_trainer/examples.h"

#include <algorithm>

#include "data/digit_set.h"
#include "data/stroke_raster.h"
#include "platform/reader_trainer/handwriting.h"
#include "platform/reader_trainer/warp.h"

namespace thetalab::reader {
namespace {

using Image = std::vector<double>;

constexpr int kSide = kMnistSide;
constexpr int kPixels = kSide * kSide;
constexpr double kDigitHeight = 20;
constexpr Distortion kScan = {.rotation = 0.1, .slant = 0.12, .aspect = 0.15, .elastic = 0.022};

double pixelAt(const Image& image, int x, int y) {
  return x < 0 || y < 0 || x >= kSide || y >= kSide ? 0 : image[y * kSide + x];
}

double sampled(const Image& image, Point place) {
  const auto x = static_cast<int>(std::floor(place.x));
  const auto y = static_cast<int>(std::floor(place.y));
  const auto across = [&](int row) {
    return std::lerp(pixelAt(image, x, row), pixelAt(image, x + 1, row), place.x - x);
  };
  return std::lerp(across(y), across(y + 1), place.y - y);
}

/// Moves each pixel towards its darkest neighbour, or for a negative amount towards its lightest.
Image withPenChanged(const Image& image, double amount) {
  Image out(kPixels);
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const auto [least, most] = std::minmax({pixelAt(image, x, y), pixelAt(image, x - 1, y), pixelAt(image, x + 1, y),
                                              pixelAt(image, x, y - 1), pixelAt(image, x, y + 1)});
      out[y * kSide + x] = std::lerp(pixelAt(image, x, y), amount > 0 ? most : least, std::abs(amount));
    }
  }
  return out;
}

Image distorted(const Image& scan, Rng& rng) {
  const Image image = withPenChanged(scan, rng.uniform(-0.6, 0.5));
  const Warp warp(rng, kScan);
  const Point middle = {kSide / 2.0, kSide / 2.0};
  const Point source = middle + randomOffset(rng, 0.5);
  const double height = kDigitHeight * rng.uniform(0.94, 1.1);
  Image out(kPixels);
  for (int i = 0; i < kPixels; ++i) {
    const auto [row, column] = std::div(i, kSide);
    const Point place = (Point{1.0 * column, 1.0 * row} - middle) * (1 / kDigitHeight);
    out[i] = sampled(image, source + warp(place) * height);
  }
  // Thinning and sampling both fade the ink, which the pad never does.
  const double gain = rng.uniform(1, 1.25) / std::max(std::ranges::max(out), 0.1);
  for (double& pixel : out) pixel = std::min(pixel * gain, 1.0);
  return out;
}

Image written(int digit, Rng& rng) {
  const Point shift = randomOffset(rng, 0.5);
  const RasterOptions options = {.shiftX = shift.x, .shiftY = shift.y, .penWidth = rng.uniform(1.6, 3.2)};
  return rasterise(writeDigit(digit, rng), {kSide, kSide, 1}, options);
}

}  // namespace

Split makeExamples(const Split& mnist, int count, double writtenShare, Rng& rng) {
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(count) * kPixels);
  std::vector<float> targets(count * kDigitCount);
  for (int i = 0; i < count; ++i) {
    const int row = rng.below(mnist.rows());
    const int digit = classOf(Task::Classes, mnist.y.row(row));
    const Image image = rng.uniform() < writtenShare ? written(digit, rng) : distorted(mnist.x.row(row), rng);
    std::ranges::transform(image, &pixels[i * image.size()], [](double ink) { return std::lround(ink * 255); });
    targets[i * kDigitCount + digit] = 1;
  }
  return {{count, kPixels, Element::Pixel, std::move(pixels)}, {count, kDigitCount, std::move(targets)}};
}

}  // namespace thetalab::reader
