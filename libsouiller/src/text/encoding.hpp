#pragma once

#include <string>
#include <string_view>

namespace souiller::detail {

/// Takes one character off the front of `text`, which may not be empty. A byte that starts no valid
/// UTF-8 is taken as Latin-1.
char32_t take_character(std::string_view& text);

/// A file's bytes in an encoding that `take_character` reads: UTF-16 becomes UTF-8, and a
/// byte-order mark goes. The result views either `bytes` or `storage`.
std::string_view decoded(std::string_view bytes, std::string& storage);

}  // namespace souiller::detail
