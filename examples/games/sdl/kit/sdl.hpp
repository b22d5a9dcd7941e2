// Ownership and errors for SDL's C interface.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <SDL.h>

namespace kit {

/// Owns an SDL object, and holds the function that frees it.
template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// Raises "cannot <action>: <SDL's reason>" unless `succeeded`.
inline void require(bool succeeded, const char* action) {
  if (!succeeded) throw std::runtime_error(std::string{"cannot "} + action + ": " + SDL_GetError());
}

/// Takes over what an SDL function made, and raises an error if that is null.
template <class Object>
[[nodiscard]] Owned<Object> own(Object* object, void (*destroy)(Object*), const char* action) {
  require(object != nullptr, action);
  return {object, destroy};
}

/// It uses the bytes, which are as `Canvas::bytes` gives them, and does not copy them.
[[nodiscard]] inline Owned<SDL_Surface> surface_over(std::vector<std::uint8_t>& bytes, int width,
                                                     int height) {
  return own(SDL_CreateRGBSurfaceWithFormatFrom(bytes.data(), width, height, 32, 4 * width,
                                                SDL_PIXELFORMAT_RGBA32),
             SDL_FreeSurface, "paint a picture");
}

/// Calls a function, such as SDL_Quit, at the end of its life.
class Cleanup {
 public:
  explicit Cleanup(void (*finish)()) : finish_(finish) {}
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup() { finish_(); }

 private:
  void (*finish_)();
};

}  // namespace kit
