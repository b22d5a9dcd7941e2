// Our JSON files as trees that know their lines, so that every error can name one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace common {

inline constexpr std::size_t max_json_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_json_depth = 16;
inline constexpr std::size_t max_json_values = 400'000;

/// A value. Each accessor raises an Error that names the file and line if it is something else.
struct Json {
  struct Object {};
  struct Array {};

  std::string key{};  ///< In lower case. Empty in an array.
  std::variant<std::monostate, bool, std::int64_t, std::string, Object, Array> value{};
  std::vector<Json> children{};
  std::string_view source{};
  std::size_t line = 0;

  [[noreturn]] void fail(const std::string& cause) const;

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::int64_t number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] int integer(int least, int most) const {
    return static_cast<int>(number(least, most));
  }
  /// Any 64 bits, as decimal digits in quotes: many programs would round so large a number.
  [[nodiscard]] std::uint64_t bits() const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::vector<Json>& items() const;

  /// The index of this text among `words`, in any letter case.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string_view>& words) const;

  /// Checks that this is an object with no other keys than these, and none twice.
  void allow_keys(std::initializer_list<std::string_view> keys) const;

  /// A member. If there is none, `find` gives null and `at` fails.
  [[nodiscard]] const Json* find(std::string_view name) const;
  [[nodiscard]] const Json& at(std::string_view name) const;
};

/// Reads a file whose "kind" is `kind`, and raises `for_newer_version` if its "version" is above
/// `version`. `source` must outlive the result.
[[nodiscard]] Json read_json(std::string_view bytes, std::string_view source, std::string_view kind,
                             int version);

using JsonOut = nlohmann::ordered_json;

/// A file with this kind and version, and then the members of `object`.
[[nodiscard]] std::string write_json(std::string_view kind, int version, const JsonOut& object);

}  // namespace common
