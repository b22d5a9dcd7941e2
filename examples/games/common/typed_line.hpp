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

  /// Makes the suggestion text like any other, which typing adds to.
  void keep_suggestion() { suggested_ = false; }

  /// Whether typing would replace the text.
  [[nodiscard]] bool suggested() const { return suggested_; }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t max_characters_;
  bool suggested_ = true;
};

}  // namespace common
