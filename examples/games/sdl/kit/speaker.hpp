#pragma once

#include <optional>
#include <vector>

#include "common/sound.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

inline constexpr int sample_rate = 44'100;

/// One channel, from -1 to 1.
[[nodiscard]] std::vector<float> synthesise(common::Sound sound);

/// Opens the audio device at the first sound. Without one it stays silent.
class Speaker {
 public:
  /// It cuts short any sound that is still playing.
  void play(common::Sound sound);

 private:
  Cleanup quit_{[] { SDL_QuitSubSystem(SDL_INIT_AUDIO); }};  ///< That closes the device.
  std::optional<SDL_AudioDeviceID> device_;                  ///< 0 if there is none.
};

}  // namespace kit
