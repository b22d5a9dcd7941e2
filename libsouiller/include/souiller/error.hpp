#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace souiller {

// A program with hidden visibility must see the same type as a shared library, or it can't catch
// it.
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

/// The Error that `action` raises, if it does.
std::optional<Error> error_of(const std::function<void()>& action);

}  // namespace detail
}  // namespace souiller
