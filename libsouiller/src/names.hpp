#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace souiller::detail {

/// Outside text made fit for a message: in quotes, short, and all printable ASCII.
std::string quoted(std::string_view text);

/// The place of `name` among `names`. Otherwise an Error says that it is no `kind`, and lists them.
std::size_t index_of_name(std::string_view kind, std::string_view name,
                          std::span<const std::string_view> names);

}  // namespace souiller::detail
