#pragma once

#include <string>
#include <string_view>

namespace souiller::detail {

/// Takes one character off the front of `text`, which may not be empty. A byte that starts no valid
/// UTF-8 is taken as Latin-1.
char32_t take_character(std::string_view& text);

/// A file's bytes as UTF-8 without a byte-order mark, from that, UTF-16 or Latin-1 (Windows-1252).
/// The result views either `bytes` or `storage`.
std::string_view decoded(std::string_view bytes, std::string& storage);

}  // namespace souiller::detail
