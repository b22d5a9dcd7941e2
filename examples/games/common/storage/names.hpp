// A player's names as names of files. No name chooses a path, a hidden file or a device.
#pragma once

#include <string>
#include <string_view>

namespace common {

/// Letters, digits, spaces, "-" and "_" stay, and all other ASCII is written as %2F is for "/".
[[nodiscard]] std::string stem_for(std::string_view name);

/// The other way, as text that is safe to show.
[[nodiscard]] std::string name_of_stem(std::string_view stem);

}  // namespace common
