#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

#include "common/sound.hpp"
#include "sdl/kit/sdl.hpp"

namespace kit {

inline constexpr int sample_rate = 44'100;

/// One channel, from -1 to 1.
[[nodiscard]] std::vector<float> synthesise(common::Sound sound);

/// Mixes sounds. An open audio device wakes the processor all the time, so it is opened for a sound
/// and closed after it. Without a device there is silence, and a later sound looks for one again.
class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { close(); }

  void play(common::Sound sound);

  /// Cuts short what is playing.
  void close();

  /// Closes the device some time after the last sound. Until then, returns when to call it again.
  std::optional<std::chrono::milliseconds> close_if_idle();

 private:
  using Clock = std::chrono::steady_clock;

  void open();

  std::deque<float> mix_;  ///< What is still to be played. The device's lock guards it.
  SDL_AudioDeviceID device_ = 0;
  Clock::time_point next_try_;
  Clock::time_point idle_from_;
};

}  // namespace kit
