// SDL's video code refers to its software blitters, audio and joysticks, which the lab never reaches and which would be
// a tenth of the page. The linker puts these in their place (`program.cmake`).

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses the names
extern "C" {
int __wrap_SDL_CalculateBlit(void*) { return -1; }
int __wrap_SDL_RLESurface(void*) { return -1; }
void __wrap_SDL_UnRLESurface(void*, int) {}
int __wrap_SDL_AudioInit(const char*) { return -1; }
void __wrap_SDL_AudioQuit() {}
int __wrap_SDL_JoystickInit() { return -1; }
void __wrap_SDL_JoystickQuit() {}
void __wrap_SDL_JoystickUpdate() {}
int __wrap_SDL_JoystickEventState(int) { return 0; }
int __wrap_SDL_NumJoysticks() { return 0; }
int __wrap_SDL_GameControllerInit() { return -1; }
void __wrap_SDL_GameControllerQuit() {}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
