#include "data/digit_set.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/rng.h"
#include "data/resize.h"
#include "data/stroke_raster.h"
#include "model/limits.h"

namespace thetalab {
namespace {

constexpr int kPixels = kMnistSide * kMnistSide;
constexpr std::uint8_t kFullInk = 255;
constexpr std::uint64_t kSampleSeed = 1;

int testImageCount(DigitSource source) { return source == DigitSource::Course ? 2'000 : 10'000; }

/// 28 × 28 images and their digits.
struct Images {
  Matrix pixels;
  Bytes digits;

  Images slice(int first, int count) const { return {pixels.slice(first, count), digits.slice(first, count)}; }
};

/// A larger sample holds every smaller one, and the images keep their order.
Images sampled(const Images& images, int count) {
  std::vector<int> rows(images.pixels.rows());
  std::iota(rows.begin(), rows.end(), 0);
  Rng(kSampleSeed).shuffle(std::span(rows));
  rows.resize(count);
  std::ranges::sort(rows);
  std::vector<std::uint8_t> digits(count);
  std::ranges::transform(rows, digits.begin(), [&](int row) { return images.digits[row]; });
  return {images.pixels.select(rows), std::move(digits)};
}

Images withDrawings(const Images& images, const std::vector<LabelledDrawing>& drawings) {
  const int rows = images.pixels.rows() + static_cast<int>(drawings.size());
  std::vector<std::uint8_t> pixels;
  pixels.reserve(static_cast<std::size_t>(rows) * kPixels);
  pixels.assign(images.pixels.bytes().begin(), images.pixels.bytes().end());
  std::vector<std::uint8_t> digits = images.digits.copy();
  for (const LabelledDrawing& drawing : drawings) {
    for (const double ink : rasterise(drawing.strokes, {kMnistSide, kMnistSide, 1})) {
      pixels.push_back(std::lround(ink * kFullInk));
    }
    digits.push_back(drawing.digit);
  }
  return {{rows, kPixels, Element::Pixel, std::move(pixels)}, std::move(digits)};
}

template <class T>
Matrix shrunk(const Matrix& pixels, int side) {
  Shrinker shrinker(kMnistSide, side);
  std::vector<double> large(kPixels);
  std::vector<double> small(side * side);
  std::vector<T> out(pixels.rows() * small.size());
  for (int row = 0; row < pixels.rows(); ++row) {
    pixels.readRow(row, large.data());
    shrinker.shrink(large.data(), small.data());
    std::ranges::copy(small, out.data() + row * small.size());
  }
  return {pixels.rows(), side * side, std::move(out)};
}

Split splitOf(const Images& images, const DigitSet& set) {
  const int rows = images.pixels.rows();
  std::vector<std::uint8_t> oneHot(rows * kDigitCount);
  for (int row = 0; row < rows; ++row) oneHot[row * kDigitCount + images.digits[row]] = kFullInk;
  const Matrix targets(rows, kDigitCount, Element::Pixel, std::move(oneHot));
  if (set.side == kMnistSide) return {images.pixels, targets};
  const bool exact = set.source == DigitSource::Course;
  return {exact ? shrunk<double>(images.pixels, set.side) : shrunk<float>(images.pixels, set.side), targets};
}

}  // namespace

std::span<const Name> namesOf(DigitSource) {
  static constexpr Name kNames[] = {{"course-digits", "The course's digits"}, {"mnist", "MNIST"}};
  return kNames;
}

int trainingImageCount(DigitSource source) { return source == DigitSource::Course ? 5'000 : 60'000; }

void validate(const DigitSet& set) {
  require(set.side == kCourseSide || set.side == kMnistSide, "Digits are 20 or 28 pixels square, not ", set.side, ".");
  require(set.trainRows >= 0 && set.trainRows <= trainingImageCount(set.source), "These digits have ",
          grouped(trainingImageCount(set.source)), " training images, so a sample of ", grouped(set.trainRows),
          " cannot be taken.");
  require(set.drawings.size() <= limits::kDrawings, "Up to ", grouped(limits::kDrawings), " drawings can be added.");
  for (const LabelledDrawing& drawing : set.drawings) {
    require(drawing.digit >= 0 && drawing.digit < kDigitCount, "A drawing's label must be a digit from 0 to 9.");
  }
}

DataOutline outlineOf(const DigitSet& set) { return {{set.side, set.side, 1}, kDigitCount, Task::Classes}; }

Asset assetOf(DigitSource source) {
  const std::size_t images = trainingImageCount(source) + testImageCount(source);
  return {concat("data/", idOf(source), ".bin"), source == DigitSource::Course ? "the course's digits" : "MNIST",
          images * (kPixels + 1)};
}

Dataset buildDigits(const DigitSet& set, const Bytes& asset) {
  const int training = trainingImageCount(set.source);
  const int count = training + testImageCount(set.source);
  const Asset wanted = assetOf(set.source);
  const auto isDigit = [](std::uint8_t label) { return label < kDigitCount; };
  require(asset.size() == wanted.bytes && std::ranges::all_of(asset.span().last(count), isDigit), "The download of ",
          wanted.title, " is damaged. Reload the page to fetch it again.");
  const Images all = {{count, kPixels, Element::Pixel, asset.slice(0, count * kPixels)},
                      asset.slice(count * kPixels, count)};
  Images train = all.slice(0, training);
  if (set.trainRows > 0 && set.trainRows < training) train = sampled(train, set.trainRows);
  if (!set.drawings.empty()) train = withDrawings(train, set.drawings);
  return {splitOf(train, set), splitOf(all.slice(training, count - training), set), outlineOf(set).input,
          Task::Classes};
}

}  // namespace thetalab
