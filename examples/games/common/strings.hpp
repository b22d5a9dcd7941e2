// Text as all the programs take and show it.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace common {

[[nodiscard]] std::string capitalised(std::string_view word);

/// Only A to Z change.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Unless the text is anything but a decimal number that fits.
template <class Number>
[[nodiscard]] std::optional<Number> whole_number(std::string_view text) {
  Number number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

/// "1 tile" or "2 tiles".
[[nodiscard]] std::string counted(std::int64_t count, const std::string& noun);

/// "a, b or c". There must be a name.
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

/// Breaks UTF-8 at spaces, or else between characters.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, std::size_t line_bytes);

/// Adds typed UTF-8 to `text` as far as it fits. "\b" erases the last character.
void type_into(std::string& text, std::string_view typed, std::size_t max_characters);

/// Such as "2031-02-28".
[[nodiscard]] std::string today();

/// Of a date in a file: room for one that a person has reworded.
inline constexpr std::size_t max_date_characters = 40;

}  // namespace common
