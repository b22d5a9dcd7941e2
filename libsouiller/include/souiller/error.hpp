#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace souiller {

// To catch it, a program with hidden visibility must see the same type as a shared library.
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/// What bad outside data gets. The message names the value and what would be right.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// The Error for a file that a later release wrote.
  [[nodiscard]] static Error for_newer_version(const std::string& message) {
    Error error{message};
    error.newer_version_ = true;
    return error;
  }

  /// Such a file is not damaged, so leave it as it is.
  [[nodiscard]] bool newer_version() const { return newer_version_; }

 private:
  bool newer_version_ = false;
};

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

namespace detail {

/// Raises an Error. Out of line, so that the headers compile without exceptions.
[[noreturn]] void fail(const std::string& message);
[[noreturn]] void rethrow(const Error& error);

/// It says that the number must be from `lowest` to `highest`, or "`lowest` or more" if `highest`
/// is the greatest `int` or `int64_t`.
Error out_of_range(std::string_view name, std::int64_t value, std::int64_t lowest,
                   std::int64_t highest);

/// Raises that for a number outside its range.
inline void require_range(std::string_view name, std::int64_t value, std::int64_t lowest,
                          std::int64_t highest = INT64_MAX) {
  if (value < lowest || value > highest) rethrow(out_of_range(name, value, lowest, highest));
}

/// The Error that `action` raises, if it does.
std::optional<Error> error_of(const std::function<void()>& action);

}  // namespace detail
}  // namespace souiller
