#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "souiller/text.hpp"

namespace common {

/// Begins the message of a save that has failed.
inline constexpr const char* not_saved = "Not saved: ";

inline void drop_failed_saves(std::vector<std::string>& messages) {
  std::erase_if(messages, [](const std::string& line) { return line.starts_with(not_saved); });
}

/// What went wrong with files, until somebody shows it: one line each, safe to show.
class ErrorLog {
 public:
  void report(const std::string& message) {
    const std::string line = souiller::plain_text(message, 1000);
    if (std::find(lines_.begin(), lines_.end(), line) == lines_.end()) lines_.push_back(line);
  }

  /// Runs `action`, and returns whether it went well.
  template <class Action>
  bool reporting(Action action, const std::string& prefix = "") {
    try {
      action();
      return true;
    } catch (const souiller::Error& error) {
      report(prefix + error.what());
      return false;
    }
  }

  /// Runs `action`, and leaves out what it reports of failed saves.
  template <class Action>
  void quietly(Action action) {
    const std::vector<std::string> earlier = take();
    action();
    drop_failed_saves(lines_);
    lines_.insert(lines_.begin(), earlier.begin(), earlier.end());
  }

  [[nodiscard]] std::vector<std::string> take() { return std::exchange(lines_, {}); }

 private:
  std::vector<std::string> lines_;
};

}  // namespace common
