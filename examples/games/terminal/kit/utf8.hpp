// UTF-8, whatever the locale is.
#pragma once

#include <string>
#include <string_view>

namespace term {

/// `text` is taken to be valid: a stray byte is dropped or spoils one character.
[[nodiscard]] std::u32string from_utf8(std::string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view text);

}  // namespace term
