// What our JSON files add to nlohmann_json: a kind and a version, limits, keys in any letter case,
// numbers in quotes, and errors that name the file and the key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace common {

inline constexpr std::size_t max_json_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_autosave_bytes = std::size_t{64} << 20;  ///< For long replays.

/// A parsed value and where it is. Each accessor raises an Error if the value is something else.
struct Json {
  std::shared_ptr<const nlohmann::json> value;  ///< It keeps the whole document alive.
  std::string_view source;
  std::string path{};  ///< Such as "tables[0].title". Empty for the whole document.

  [[noreturn]] void fail(const std::string& cause) const;

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::int64_t number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] int integer(int least, int most) const {
    return static_cast<int>(number(least, most));
  }
  /// Any 64 bits, as decimal digits in quotes: many programs would round so large a number.
  [[nodiscard]] std::uint64_t bits() const;
  [[nodiscard]] const std::string& text() const;
  /// The text, made safe to show.
  [[nodiscard]] std::string plain(std::size_t max_characters = 200) const;
  [[nodiscard]] std::vector<Json> items() const;

  /// The index of this text among `words`, in any letter case.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string_view>& words) const;

  /// Checks that this is an object with no other keys than these.
  void allow_keys(const std::vector<std::string_view>& keys) const;

  /// A member. If there is none, `at` fails.
  [[nodiscard]] std::optional<Json> find(const std::string& key) const;
  [[nodiscard]] Json at(const std::string& key) const;

  /// The items of a member that may be left out.
  [[nodiscard]] std::vector<Json> items_of(const std::string& key) const;
};

using JsonOut = nlohmann::ordered_json;

/// A kind of file, and its newest version.
struct JsonFormat {
  std::string_view kind;
  int version;
  std::size_t max_bytes = max_json_bytes;

  /// The file may have `keys` beside its "kind" and its "version". A later version raises
  /// `for_newer_version`. `source` must outlive the result.
  [[nodiscard]] Json read(std::string_view bytes, std::string_view source,
                          std::vector<std::string_view> keys) const;

  /// A file with the kind and the version, and then the members of `object`.
  [[nodiscard]] std::string write(const JsonOut& object) const;
};

}  // namespace common
