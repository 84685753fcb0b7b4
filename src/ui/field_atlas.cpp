#include "ui/field_atlas.h"

#include <algorithm>

namespace thetalab::ui {

std::uint64_t FieldMode::idOf(const FieldImage& image) {
  return kFirstId + (image.look == FieldImage::Look::Tint ? kTint : 0) + (image.smooth ? kSmooth : 0) +
         (image.contour ? kContour : 0);
}

void FieldAtlas::clear() {
  values_.clear();
  shelfTop_ = 0;
  shelfUsed_ = 0;
}

std::optional<Rect> FieldAtlas::add(const FieldImage& image) {
  // An image that is wider than any screen rectangle can show is read at every step-th cell.
  const int step = (std::max(image.columns, image.rows) + kWidth - 1) / kWidth;
  if (step == 0) return std::nullopt;
  const int columns = (image.columns + step - 1) / step;
  const int rows = (image.rows + step - 1) / step;
  if (shelfUsed_ + columns > kWidth) {
    shelfTop_ = static_cast<int>(values_.size()) / kWidth;
    shelfUsed_ = 0;
  }
  if (shelfTop_ + rows > kHeight) return std::nullopt;
  values_.resize(std::max<std::size_t>(values_.size(), (shelfTop_ + rows) * kWidth));
  for (int row = 0; row < rows; ++row) {
    const float* from = image.values.data() + row * step * image.columns;
    float* to = values_.data() + (shelfTop_ + row) * kWidth + shelfUsed_;
    for (int column = 0; column < columns; ++column)
      to[column] = std::clamp(from[column * step] * image.gain, -1.0F, 1.0F);
  }
  const Rect place{static_cast<float>(shelfUsed_), static_cast<float>(shelfTop_), static_cast<float>(columns),
                   static_cast<float>(rows)};
  shelfUsed_ += columns;
  return place;
}

}  // namespace thetalab::ui
