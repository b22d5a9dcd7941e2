#include "common/basic_profile.hpp"

#include <nlohmann/json.hpp>

namespace common {
namespace {

constexpr std::string_view window_kind = "souiller window-settings";

}  // namespace

WindowSettings window_settings_from_text(std::string_view text, std::string_view source) {
  constexpr int largest_side = 16'384;
  const Json root = read_json(text, source, window_kind, 1);
  root.allow_keys({"kind", "version", "width", "height", "sound"});
  WindowSettings settings;
  for (const Json& json : root.children) {
    if (json.key == "width") settings.width = json.integer(0, largest_side);
    if (json.key == "height") settings.height = json.integer(0, largest_side);
    if (json.key == "sound") settings.sound = json.boolean();
  }
  return settings;
}

std::string to_text(const WindowSettings& settings) {
  return write_json(
      window_kind, 1,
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

void BasicProfile::flush() {
  autosave_.flush();
  window_file_.flush();
}

}  // namespace common
