#pragma once

#include <string>

#include "common/typed_line.hpp"
#include "sdl/kit/event.hpp"

namespace game {

/// A name being typed, or spelled with the arrows or a gamepad.
class NameEntry {
 public:
  explicit NameEntry(std::string suggestion = "");

  /// Up and down change the last letter, right adds one and left erases one.
  void handle(const kit::Event& event);

  [[nodiscard]] const std::string& name() const { return field_.text(); }
  [[nodiscard]] const common::TypedLine& field() const { return field_; }

 private:
  void turn_last_letter(bool forwards);

  common::TypedLine field_;
};

}  // namespace game
