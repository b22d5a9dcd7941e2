#pragma once

#include <stdexcept>
#include <string>

namespace souiller {

/// What bad outside data gets. The message names the value and what would be right.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file from a later release. It is not damaged, so leave it as it is.
class NewerVersion : public Error {
 public:
  using Error::Error;
};

namespace detail {

/// Raises an Error. Out of line, so that the headers compile without exceptions.
[[noreturn]] void fail(const std::string& message);

}  // namespace detail
}  // namespace souiller
