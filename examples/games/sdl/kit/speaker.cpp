#include "sdl/kit/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace kit {
namespace {

/// Opening and closing take time, so neither is done for each of a run of sounds. It is longer than
/// any sound.
constexpr std::chrono::seconds linger{2};

/// A plucked note, whose pitch slides from one frequency to the other.
struct Note {
  double first_hertz;
  double last_hertz;
  double seconds;
};

std::vector<Note> notes_of(common::Sound sound) {
  using common::Sound;
  if (sound == Sound::tick) return {{880, 880, 0.035}};
  if (sound == Sound::gain) return {{587, 587, 0.06}, {880, 880, 0.11}};
  if (sound == Sound::drop) return {{240, 110, 0.1}};
  if (sound == Sound::warning) return {{1319, 1319, 0.09}, {1319, 1319, 0.09}, {1319, 1319, 0.09}};
  if (sound == Sound::loss) return {{294, 247, 0.13}, {196, 82, 0.38}};
  return {{523, 523, 0.11}, {659, 659, 0.11}, {784, 784, 0.11}, {1047, 1047, 0.45}};
}

/// SDL calls this on a thread of its own, with the device locked.
void fill_audio_buffer(void* user_data, Uint8* buffer, int bytes) {
  auto& mix = *static_cast<std::deque<float>*>(user_data);
  const std::size_t count = static_cast<std::size_t>(bytes) / sizeof(float);
  for (float& sample : std::span{reinterpret_cast<float*>(buffer), count}) {
    sample = mix.empty() ? 0 : std::clamp(mix.front(), -1.0F, 1.0F);
    if (!mix.empty()) mix.pop_front();
  }
}

}  // namespace

std::vector<float> synthesise(common::Sound sound) {
  constexpr double attack_samples = 130;  // A sudden start would click.
  std::vector<float> samples;
  for (const Note& note : notes_of(sound)) {
    const auto count = static_cast<int>(note.seconds * sample_rate);
    double phase = 0;
    for (int sample = 0; sample < count; ++sample) {
      const double done = 1.0 * sample / count;
      phase +=
          2 * std::numbers::pi * std::lerp(note.first_hertz, note.last_hertz, done) / sample_rate;
      const double loudness =
          0.2 * std::min(sample / attack_samples, 1.0) * (1 - done) * (1 - done);
      samples.push_back(
          static_cast<float>(loudness * (std::sin(phase) + 0.3 * std::sin(2 * phase))));
    }
  }
  return samples;
}

void Speaker::play(common::Sound sound) {
  // A device that was unplugged has stopped.
  if (SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_PLAYING && Clock::now() >= next_try_) open();
  idle_from_ = Clock::now() + linger;
  const std::vector<float> samples = synthesise(sound);
  SDL_LockAudioDevice(device_);
  mix_.resize(std::max(mix_.size(), samples.size()));
  std::transform(samples.begin(), samples.end(), mix_.begin(), mix_.begin(), std::plus{});
  SDL_UnlockAudioDevice(device_);
}

void Speaker::open() {
  close();
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 512;
  wanted.callback = fill_audio_buffer;
  wanted.userdata = &mix_;
  // Asking first, since ALSA prints a page of errors at an attempt to open no device.
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0)
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) next_try_ = Clock::now() + linger;
  SDL_PauseAudioDevice(device_, 0);
}

void Speaker::close() {
  // This closes the device and ends the driver's threads. Once too often, it would end all events.
  if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  device_ = 0;
  mix_.clear();
}

std::optional<std::chrono::milliseconds> Speaker::close_if_idle() {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(idle_from_ - Clock::now());
  if (left.count() > 0) return left;
  close();
  return std::nullopt;
}

}  // namespace kit
