#include "souiller/error.hpp"

namespace souiller::detail {

void fail(const std::string& message) { throw Error(message); }

void rethrow(const Error& error) { throw Error(error); }

std::optional<Error> error_of(const std::function<void()>& action) {
  try {
    action();
    return std::nullopt;
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace souiller::detail
