#pragma once

#include <string>
#include <string_view>

namespace souiller::detail {

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// Only A to Z change.
constexpr char lower_case(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

/// Takes one character off the front of `text`, which may not be empty. A byte that starts no valid
/// UTF-8 is taken as Latin-1.
char32_t take_character(std::string_view& text);

/// Whether `take_character` finds no such byte in `text`.
bool is_utf8(std::string_view text);

/// Whether these bytes begin with a byte-order mark of UTF-16.
bool is_utf16(std::string_view bytes);

/// Outside text made fit for a message: in quotes and at most 40 characters long. Letters of any
/// script stay, and a character that can't be seen is written as its number.
std::string in_quotes(std::string_view text);

/// A file's bytes, ready for `take_character`: marked UTF-16 is converted, and a byte-order mark
/// and zeros at the end go. The result views either `bytes` or `storage`.
std::string_view decoded(std::string_view bytes, std::string& storage);

}  // namespace souiller::detail
