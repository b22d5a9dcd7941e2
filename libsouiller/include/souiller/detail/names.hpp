#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace souiller::detail {

/// The name of any plug-in of the user's own.
inline constexpr std::string_view own_name = "own";

/// The place of `name` among `names`. Otherwise an Error says that it is no `kind`, and lists them.
std::size_t index_of_name(std::string_view kind, std::string_view name,
                          std::span<const std::string_view> names);

/// An enumerator's name among `names`, if it was not cast from some other number.
template <class Enum>
std::string_view name_of(Enum value, std::span<const std::string_view> names) {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : "invalid";
}

}  // namespace souiller::detail
