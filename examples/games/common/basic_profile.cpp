#include "common/basic_profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace common {
namespace {

constexpr JsonFormat window_format{"souiller window-settings", 1};

}  // namespace

WindowSettings window_settings_from_text(std::string_view text, std::string_view source) {
  constexpr int largest_side = 16'384;
  const Json root = window_format.read(text, source, {"width", "height", "sound"});
  WindowSettings settings;
  if (const auto json = root.find("width")) settings.width = json->integer(0, largest_side);
  if (const auto json = root.find("height")) settings.height = json->integer(0, largest_side);
  if (const auto json = root.find("sound")) settings.sound = json->boolean();
  return settings;
}

std::string to_text(const WindowSettings& settings) {
  return window_format.write(
      {{"width", settings.width}, {"height", settings.height}, {"sound", settings.sound}});
}

BasicProfile::BasicProfile(std::string program, std::string folder)
    : program_(std::move(program)),
      folder_(std::move(folder)),
      window_file_(json_file(program_ + "-window.json", window_settings_from_text)) {}

const WindowSettings& BasicProfile::window() {
  if (!window_) window_ = window_file_.read();
  return *window_;
}

void BasicProfile::save_window_size(int width, int height) {
  window_file_.change([=](WindowSettings& saved) { saved = {width, height, saved.sound}; });
}

void BasicProfile::switch_sound() {
  const bool sound = !window().sound;
  window_->sound = sound;
  window_file_.change([=](WindowSettings& saved) { saved.sound = sound; });
}

bool BasicProfile::files_are_saved() const {
  return window_file_.is_saved() && backlog().files_are_saved;
}

void BasicProfile::flush() {
  save_files();
  retry_autosave();
  autosave_.flush();
  window_file_.flush();
}

std::optional<std::chrono::milliseconds> BasicProfile::retry() {
  using Clock = std::chrono::steady_clock;
  if (folder_.empty() || (files_are_saved() && !autosave_.is_behind())) {
    next_retry_.reset();
    return std::nullopt;
  }
  const Clock::time_point start = Clock::now();
  if (!next_retry_) next_retry_ = start + Autosave::interval;
  if (start >= *next_retry_) {
    errors_.quietly([this] {
      save_files();
      window_file_.flush();
    });
    if (autosave_.is_behind() || files_are_saved()) retry_autosave();
    // A try that has to wait for a lock must not take up the player's time.
    next_retry_ = start + Autosave::interval + 10 * (Clock::now() - start);
  }
  return std::chrono::ceil<std::chrono::milliseconds>(*next_retry_ - start);
}

std::string BasicProfile::at_risk() {
  std::string cause;
  errors_.quietly([&] {
    flush();
    cause = autosave_.flush();
  });
  Backlog left = backlog();
  if (cause.empty()) left.autosaved.clear();
  if (left.autosaved.empty()) cause = left.settings_failure;
  if (!left.settings_failure.empty()) left.autosaved.emplace_back("your settings");
  if (left.autosaved.empty()) return "";
  return souiller::plain_text(
      fmt::format("Leaving would lose {}: {}", fmt::join(left.autosaved, " and "), cause), 1000);
}

std::vector<std::string> BasicProfile::close(std::vector<std::string> unread) {
  flush();
  for (std::string& message : take_messages()) unread.push_back(std::move(message));
  if (files_are_saved() && !autosave_.is_behind()) drop_failed_saves(unread);
  return unread;
}

}  // namespace common
