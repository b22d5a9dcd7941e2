/// \file
/// What all readers of text share. docs/reference/formats.md describes the formats.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "souiller/error.hpp"

namespace souiller {

/// No reader takes more. Check a file's size against it before reading the file.
inline constexpr std::size_t max_text_bytes = std::size_t{128} << 20;

/// What a `try_` reader returns to a program without exceptions: the value, or why there is none.
template <class Value>
using Result = std::variant<Value, Error>;

namespace detail {

/// Raises the Error, if that is what it holds.
template <class Value>
Value value_of(Result<Value>&& result) {
  if (const Error* const error = std::get_if<Error>(&result)) rethrow(*error);
  return std::move(*std::get_if<Value>(&result));
}

}  // namespace detail

/// What the first line of one of our files says it is, such as "snake-replay". It is empty for any
/// other file, such as a level or a layout.
[[nodiscard]] std::string file_kind(std::string_view bytes);

/// A file's bytes as valid UTF-8 with "\n" for every line break. A byte-order mark goes, and UTF-16
/// that has one is converted. Each byte that is no part of a UTF-8 character is taken as Latin-1.
[[nodiscard]] std::string utf8_text(std::string_view bytes);

/// A name from a file or a player as safe UTF-8: without control characters, line breaks and
/// changes of writing direction, trimmed, and of at most `max_characters`. Other bytes are Latin-1.
[[nodiscard]] std::string plain_text(std::string_view text, std::size_t max_characters = 200);

/// Percent-decoding: "%2F" and "%2f" become "/". A "%" without two hexadecimal digits stays.
[[nodiscard]] std::string unescaped(std::string_view text);

}  // namespace souiller
