#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/storage/autosave.hpp"
#include "common/storage/error_log.hpp"
#include "common/storage/json.hpp"
#include "common/storage/kept_file.hpp"

namespace common {

struct WindowSettings {
  int width = 0;  ///< 0 until the player has resized the window.
  int height = 0;
  bool sound = true;

  friend bool operator==(const WindowSettings&, const WindowSettings&) = default;
};

[[nodiscard]] WindowSettings window_settings_from_text(std::string_view text,
                                                       std::string_view source);
[[nodiscard]] std::string to_text(const WindowSettings& settings);

/// What every program keeps between runs. No function of a profile raises an error for trouble with
/// a file: it leaves a message, and play goes on.
class BasicProfile {
 public:
  /// Touches no file yet. `folder` is empty if the user has none.
  BasicProfile(std::string program, std::string folder);
  virtual ~BasicProfile() = default;

  [[nodiscard]] const std::string& folder() const { return folder_; }

  /// The first call reads the file.
  [[nodiscard]] const WindowSettings& window();
  void save_window_size(int width, int height);
  void switch_sound();

  /// What went wrong since the last call: one line each, safe to show, but maybe a long one.
  [[nodiscard]] std::vector<std::string> take_messages() { return errors_.take(); }

  /// Tries once more to save what could not be, and waits for the disk.
  void flush();

  /// The same without new messages, if it is time. Call it whenever nothing moves. Returns how
  /// soon to call it again, or nothing if all is saved.
  std::optional<std::chrono::milliseconds> retry();

  /// Flushes, and says what would be lost if the program ended, and why. Empty if nothing would.
  [[nodiscard]] std::string at_risk();

  /// Flushes for the last time. Returns `unread` and any new messages, without those of failed
  /// saves if all is saved after all.
  [[nodiscard]] std::vector<std::string> close(std::vector<std::string> unread);

 protected:
  struct Backlog {
    bool files_are_saved = true;
    std::vector<std::string> autosaved{};  ///< What only the autosave holds, in words.
    std::string settings_failure{};
  };

  /// What a kind of profile adds: its own files, its autosave, and how far they are behind.
  virtual void save_files() {}
  virtual void retry_autosave() {}
  [[nodiscard]] virtual Backlog backlog() const { return {}; }

  /// Empty if there is no folder.
  [[nodiscard]] std::string path_of(const std::string& name) const {
    return folder_.empty() ? "" : folder_ + '/' + name;
  }

  template <class Read, class Value = std::invoke_result_t<Read, std::string, std::string>>
  [[nodiscard]] KeptFile<Value> json_file(const std::string& name, Read read, Value defaults = {}) {
    const auto write = [](const Value& value) { return to_text(value); };
    return {path_of(name), {read, write, max_json_bytes, defaults}, errors_};
  }

  std::string program_;
  std::string folder_;
  ErrorLog errors_;
  Autosave autosave_{folder_, program_, errors_};

 private:
  [[nodiscard]] bool files_are_saved() const;

  std::optional<std::chrono::steady_clock::time_point> next_retry_;
  KeptFile<WindowSettings> window_file_;
  std::optional<WindowSettings> window_;
};

/// Copies these members from `after` to `saved` if any of them differs from `before`. So a program
/// saves only what it has changed, and leaves another's changes alone.
template <class Settings, class... Members>
void take_change(Settings& saved, const Settings& before, const Settings& after,
                 Members... members) {
  if (((before.*members != after.*members) || ...)) ((saved.*members = after.*members), ...);
}

}  // namespace common
