#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "common/strings.hpp"

namespace common {

/// One line being typed. It starts as a suggestion, which typing replaces and erasing shortens.
class TypedLine {
 public:
  TypedLine(std::string suggestion, std::size_t max_characters)
      : text_(std::move(suggestion)), max_characters_(max_characters) {}

  /// UTF-8, as far as it fits. "\b" erases the last character.
  void type(std::string_view typed) {
    if (std::exchange(suggested_, false) && typed != "\b") text_.clear();
    type_into(text_, typed, max_characters_);
  }

  /// These two spell without a keyboard. The first adds an A, and keeps a suggestion.
  void add_letter() {
    suggested_ = false;
    type("A");
  }

  void turn_last_letter(bool forwards) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    const std::size_t now = text_.empty() ? std::string_view::npos : letters.find(text_.back());
    const std::size_t step = forwards ? 1 : letters.size() - 1;
    type("\b");
    type(letters.substr(now == std::string_view::npos ? 0 : (now + step) % letters.size(), 1));
  }

  /// Whether typing would replace the text.
  [[nodiscard]] bool suggested() const { return suggested_; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t max_characters_;
  bool suggested_ = true;
};

}  // namespace common
