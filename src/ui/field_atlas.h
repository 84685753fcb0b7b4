// The numbers of one frame's field images, packed into one texture for `shaders/field.frag`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/painter.h"

namespace thetalab::ui {

/// How a draw command reads the atlas. It travels as the command's texture id, above any id that GL hands out.
struct FieldMode {
  static constexpr std::uint64_t kFirstId = std::uint64_t{1} << 40;
  static constexpr int kTint = 1;
  static constexpr int kSmooth = 2;
  static constexpr int kContour = 4;

  static std::uint64_t idOf(const FieldImage& image);
};

class FieldAtlas {
 public:
  static constexpr int kWidth = 512;
  static constexpr int kHeight = 2048;

  void clear();
  /// Where the image went, in texels, or none if it does not fit.
  std::optional<Rect> add(const FieldImage& image);

  /// kWidth values for each row in use.
  const std::vector<float>& values() const { return values_; }

 private:
  std::vector<float> values_;
  int shelfTop_ = 0;
  int shelfUsed_ = 0;
};

}  // namespace thetalab::ui
