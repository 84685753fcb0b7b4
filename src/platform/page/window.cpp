#include "platform/page/window.h"

#include <SDL.h>

#include <algorithm>

#include "base/error.h"

namespace thetalab::platform {

Window::Window() {
  // The canvas never has the focus, so SDL swallows no key of the browser's or of a text field's.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  require(SDL_VideoInit(nullptr) == 0, "The canvas could not be set up: ", SDL_GetError());
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow("ThetaLab", 0, 0, width_, height_, SDL_WINDOW_OPENGL);
  require(window_ != nullptr && SDL_GL_CreateContext(window_) != nullptr,
          "ThetaLab needs WebGL 2, which this browser has switched off or does not have.");
}

void Window::resize(int width, int height) {
  width_ = std::max(width, 1);
  height_ = std::max(height, 1);
  SDL_SetWindowSize(window_, width_, height_);
}

void Window::present() {
  SDL_GL_SwapWindow(window_);
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);  // input comes through the mirror
}

}  // namespace thetalab::platform
