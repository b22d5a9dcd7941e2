#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "sdl/kit/painter.hpp"

namespace kit {

/// One line being typed. It starts as a suggestion, which typing replaces.
class TextField {
 public:
  TextField(std::string suggestion, std::size_t max_characters)
      : text_(std::move(suggestion)), max_characters_(max_characters) {}

  /// UTF-8, as far as it fits. "\b" erases the last character.
  void type(std::string_view typed);

  /// Makes the suggestion text like any other, which typing adds to.
  void keep_suggestion() { untouched_ = false; }

  [[nodiscard]] const std::string& text() const { return text_; }

  /// `prompt` shows while there is no text.
  void draw(Painter& painter, Box box, const std::string& prompt) const;

 private:
  std::string text_;
  std::size_t max_characters_;
  bool untouched_ = true;
};

}  // namespace kit
