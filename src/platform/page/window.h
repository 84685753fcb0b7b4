#pragma once

struct SDL_Window;

namespace thetalab::platform {

/// The canvas element and its WebGL 2 context, through SDL.
class Window {
 public:
  /// Throws if the browser has no WebGL 2.
  Window();

  /// In device pixels. The style sheet alone decides the size on the page, so the pixel ratio is applied once.
  void resize(int width, int height);
  void present();

  int width() const { return width_; }
  int height() const { return height_; }

 private:
  SDL_Window* window_ = nullptr;
  int width_ = 1;
  int height_ = 1;
};

}  // namespace thetalab::platform
