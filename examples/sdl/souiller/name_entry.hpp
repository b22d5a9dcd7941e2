#pragma once

#include <string>
#include <utility>

#include "sdl/kit/event.hpp"

namespace game {

/// A name being typed, or spelled with the arrows or a gamepad.
class NameEntry {
 public:
  NameEntry() = default;
  explicit NameEntry(std::string suggestion) : name_(std::move(suggestion)) {}

  /// Up and down change the last letter, right adds one and left erases one.
  void handle(const kit::Event& event);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Whether the name is still the suggestion, which typing replaces.
  [[nodiscard]] bool untouched() const { return untouched_; }

 private:
  void turn_last_letter(bool forwards);

  std::string name_;
  bool untouched_ = true;
};

}  // namespace game
