// A user's own string as the end of one line of our formats.
#pragma once

#include <string>
#include <string_view>

#include "souiller/text.hpp"

namespace souiller::detail {

/// Whatever a LineReader would change is written as %0A is for a line break, and so is % itself.
/// So are the characters of `also`.
std::string escaped(std::string_view text, std::string_view also = "");

/// The reverse. `escaped` writes only UTF-8, so other bytes show that an editor has saved the file
/// as Latin-1.
std::string unescaped_utf8(std::string_view text);

}  // namespace souiller::detail
