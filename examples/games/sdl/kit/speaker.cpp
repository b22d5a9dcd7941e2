#include "sdl/kit/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kit {
namespace {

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
  if (sound == Sound::warning) return {{1175, 1175, 0.05}, {988, 988, 0.09}};
  if (sound == Sound::loss) return {{294, 247, 0.13}, {196, 82, 0.38}};
  return {{523, 523, 0.11}, {659, 659, 0.11}, {784, 784, 0.11}, {1047, 1047, 0.45}};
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
  if (!device_) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    // Asking first, since ALSA prints a page of errors at an attempt to open no device.
    const bool may_exist = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0;
    device_ = may_exist ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
  }
  if (*device_ == 0) return;
  const std::vector<float> samples = synthesise(sound);
  SDL_ClearQueuedAudio(*device_);
  SDL_QueueAudio(*device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
  SDL_PauseAudioDevice(*device_, 0);
}

}  // namespace kit
